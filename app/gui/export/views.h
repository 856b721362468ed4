#pragma once

#include "app/common/wording/format.h"
#include "app/gui/export/figurefile.h"
#include "app/gui/export/report.h"
#include "app/gui/state/session.h"

#include <set>

namespace rigfit {

enum class View : std::uint8_t { Memory, Speed, Users, Quants, Quality, Pinned, Rigs, Cost, Models, Report, Window };
constexpr Names<View, 11> viewNames{
    {"memory", "speed", "users", "quants", "quality", "pinned", "rigs", "cost", "models", "report", "window"}};

/// What may follow a report's summary.
enum class ReportPart : std::uint8_t { Details, Quants, Cost, Sources };
constexpr Names<ReportPart, 4> reportPartNames{{"detail", "quants", "cost", "sources"}};

/// Any view but the window's picture.
struct ExportChoice {
    View view = View::Report;
    std::set<ReportPart> parts{ReportPart::Details, ReportPart::Quants, ReportPart::Cost, ReportPart::Sources};
    std::vector<Outcome> compared; ///< what the Quants tab has ticked; if it is empty, the usual quants
};

Report reportOf(const ExportChoice& choice, const Session& session, const Format& format, Theme theme);

/// A report's pages, or another view's charts.
Drawing drawingOf(const Report& report, View view, const ExportStyle& style);

/// In the format of the file's extension.
void exportView(const QString& path, const ExportChoice& choice, const Session& session, const Format& format,
                const ExportStyle& style);

} // namespace rigfit
