#pragma once

#include "app/common/wording/format.h"
#include "app/gui/export/report.h"
#include "app/gui/state/session.h"

namespace rigfit {

enum class View : std::uint8_t { Memory, Speed, Users, Quants, Quality, Pinned, Rigs, Cost, Models, Report, Window };
constexpr Names<View, 11> viewNames{
    {"memory", "speed", "users", "quants", "quality", "pinned", "rigs", "cost", "models", "report", "window"}};

/// Writes any view but the window's picture, in the format of the file's extension. `compared` is what the Quants tab
/// has ticked; if it is empty, the usual quants are compared.
void exportView(const QString& path, View view, const Session& session, const Format& format, const ExportStyle& style,
                std::vector<Outcome> compared = {});

} // namespace rigfit
