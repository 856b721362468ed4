#pragma once

#include "app/gui/export/decision.h"
#include "app/gui/export/report.h"
#include "app/gui/style/theme.h"

namespace rigfit {

/// The title, the date, and the sections of page one.
Report summaryOf(const Decision& decision, const Market& market, const Format& format, const Colors& colors);

} // namespace rigfit
