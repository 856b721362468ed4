#pragma once

#include "app/common/tables/table.h"
#include "core/plan/plan.h"

#include <span>

namespace rigfit {

/// A row's plan with its service, which is worked out once for all columns.
struct Timed {
    const Plan* plan;
    Service service;
};

/// Adds the request, each user's speed, the total, the first token and the prompt's speed to a table of as many rows.
void addTimeColumns(Table& table, std::span<const Timed> rows, ColumnKind ceilingKind);

/// Empty if the rows differ in it, when it has columns instead.
QString sharedRequest(std::span<const Timed> rows);

} // namespace rigfit
