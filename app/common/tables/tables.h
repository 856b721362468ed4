#pragma once

#include "app/common/tables/table.h"
#include "app/common/wording/format.h"
#include "core/advice/quality.h"
#include "core/measure/agreement.h"
#include "core/measure/measurement.h"

/// The product's tables, as the window, the command line and exports all show them.
namespace rigfit {

/// Quants of one model, or pinned scenarios.
Table comparisonTable(std::span<const Outcome> outcomes, const QualityTable* quality, const Format& format);
/// A row for each GPU, and for RAM.
Table memoryTable(const Outcome& outcome, const Format& format);
Table speedTable(const Outcome& outcome);
/// A row for each number of users.
Table loadTable(const Outcome& outcome);
/// What each row is and its verdict, for a table to add its figures to.
Table scenarioTable(std::span<const Outcome> outcomes);
Table allocatedTable(const Allocated& allocated, const Format& format);
Table agreementTable(std::span<const Agreement> parts, const Format& format);
Table measurementsTable(std::span<const Measurement> measurements);

} // namespace rigfit
