#pragma once

#include "core/engine/scenario.h"

namespace rigfit {

/// Why the engine cannot run a valid scenario at all, whatever the memory. Such a scenario can still be stored and
/// shown.
std::optional<Error> obstacleTo(const Scenario& scenario);

} // namespace rigfit
