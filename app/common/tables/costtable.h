#pragma once

#include "app/common/tables/table.h"
#include "core/advice/ownership.h"

namespace rigfit {

/// A row for each way. Its notes have the conclusion, the crossings, every input and the sources.
Table costTable(const Costs& costs);

} // namespace rigfit
