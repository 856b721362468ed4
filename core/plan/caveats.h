#pragma once

#include "core/engine/usage.h"
#include "core/speed/speed.h"

namespace rigfit {

/// What is doubtful about a valid scenario.
std::vector<Note> caveatsOf(const Scenario& scenario, const Usage& usage, const Speed& speed);

} // namespace rigfit
