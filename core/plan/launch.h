#pragma once

#include "core/plan/plan.h"

namespace rigfit {

/// A server's command runs exactly this plan, and a benchmark's measures one sequence of it. Throws the plan's
/// obstacle, if it has one.
Command commandFor(const Program& program, const Outcome& outcome);

} // namespace rigfit
