#pragma once

#include "core/engine/usage.h"

namespace rigfit {

/// The scenario's placement, with an automatic one worked out: the one of the highest expected speed that fits at its
/// context. If nothing fits, it is the one that comes nearest.
Placement resolvePlacement(const Scenario& scenario);

/// Whether the placement depends on the context.
bool placesItself(const Scenario& scenario);

/// Whether any placement gives such a scenario a verdict no worse than `worst`.
bool anyPlacementHolds(const Scenario& scenario, Verdict worst);

} // namespace rigfit
