#pragma once

#include "app/common/tables/table.h"
#include "app/gui/export/figurefile.h"

namespace rigfit {

/// What an export holds. A single chart is a report with nothing but its figure and its table.
struct Report {
    QString title;
    QString subtitle;
    QStringList summary;
    std::vector<Figure> figures;
    Table table;
    std::vector<std::pair<QString, QStringList>> sections;
};

/// All of it on one A4 page, the figures in pairs.
Drawing pageOf(const Report& report, Theme theme);

/// Writes the Markdown file, and its pictures beside it under names that replace nothing.
void writeMarkdown(const QString& path, const Report& report, const ExportStyle& style);

} // namespace rigfit
