#pragma once

#include "core/engine/scenario.h"

namespace rigfit {

/// The scenario's placement, with an automatic one worked out: the fastest that fits at its context. Experts go to RAM
/// before whole layers, as a token reads only a few of them. If nothing fits, it is the one that the GPUs can hold.
Placement resolvePlacement(const Scenario& scenario);

} // namespace rigfit
