#pragma once

#include "app/common/tables/table.h"
#include "app/common/wording/format.h"
#include "core/advice/quantcomparison.h"

namespace rigfit {

/// Adds the figures of one quality table, with the notes that credit it.
void addQualityColumns(Table& table, std::span<const Outcome> outcomes, const QualityTable* measured);

/// Any of the comparison's rows, with the picks among them named.
Table quantsTable(const QuantComparison& comparison, std::span<const Outcome> rows, const Format& format);

} // namespace rigfit
