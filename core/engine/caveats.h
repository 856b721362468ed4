#pragma once

#include "core/engine/scenario.h"

namespace rigfit {

/// What is doubtful about a valid scenario.
std::vector<Note> caveatsOf(const Scenario& scenario);

} // namespace rigfit
