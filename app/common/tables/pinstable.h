#pragma once

#include "app/common/tables/table.h"
#include "app/common/wording/optionwords.h"
#include "core/advice/quality.h"

namespace rigfit {

/// Beside the name, the verdict, the price and the times, a reader is shown only the columns that differ.
Table pinsTable(const Options& options, const QualityTable* quality, const Format& format);

} // namespace rigfit
