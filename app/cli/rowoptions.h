#pragma once

#include "app/common/options.h"

namespace rigfit {

/// The words that give `row`, which was made from `base`, the scenario that `options` give.
std::vector<std::string> rowOptions(const ScenarioOptions& options, const Scenario& row, const Scenario& base);

} // namespace rigfit
