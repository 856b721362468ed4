#pragma once

#include "core/engines/llamacpp/allocation.h"
#include "core/engines/llamacpp/placement.h"

namespace rigfit::llamacpp {

/// The placement of the highest expected speed that fits at the scenario's context. If nothing fits, it is the one that
/// comes nearest. The rig has RAM beside its GPUs.
Placement fastestPlacement(const Scenario& scenario, Allocator allocate = usageOf);

/// Whether the verdict of that placement is no worse than `worst`. Nothing if only the search would tell.
std::optional<bool> plainlyHolds(const Scenario& scenario, Verdict worst, Allocator allocate = usageOf);

} // namespace rigfit::llamacpp
