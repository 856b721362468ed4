#pragma once

#include "app/common/options/options.h"
#include "core/plan/plan.h"

namespace rigfit {

/// The words that give `row`, which was made from `base`, the scenario that `options` give.
std::vector<std::string> rowOptions(const ScenarioOptions& options, const Outcome& outcome, const Scenario& base);

} // namespace rigfit
