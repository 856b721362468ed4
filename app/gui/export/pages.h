#pragma once

#include "app/gui/export/figurefile.h"
#include "app/gui/export/report.h"

namespace rigfit {

/// The report on as many numbered pages or slides as it takes.
Drawing pagesOf(const Report& report, const ExportStyle& style);

} // namespace rigfit
