#pragma once

#include "app/common/storage/library.h"
#include "app/common/storage/planfile.h"
#include "app/common/tables/table.h"
#include "app/common/wording/optionwords.h"
#include "core/advice/quality.h"

namespace rigfit {

/// A pin without a name of its own is named by what sets it apart.
Options optionsOf(std::span<const Pin> pins, const Market& market, const Library& library, const Format& format);

/// Beside the name, the verdict, the price and the times, a reader is shown only the columns that differ.
Table pinsTable(const Options& options, const QualityTable* quality, const Format& format);

} // namespace rigfit
