#pragma once

#include "app/gui/export/figurefile.h"
#include "app/gui/export/report.h"

namespace rigfit {

/// `pictureOf` gives the name under which a figure, counted from 1, is linked.
QString markdownOf(const Report& report, const std::function<QString(const Figure&, int)>& pictureOf);

/// Writes the Markdown file, and its pictures beside it under names that replace nothing.
void writeMarkdown(const QString& path, const Report& report, const ExportStyle& style);

} // namespace rigfit
