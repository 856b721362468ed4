#pragma once

#include "core/engine/usage.h"

namespace rigfit {

/// What is doubtful about a valid scenario.
std::vector<Note> caveatsOf(const Scenario& scenario, const Usage& usage);

} // namespace rigfit
