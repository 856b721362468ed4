#pragma once

#include "core/engine/scenario.h"

namespace rigfit {

/// Which devices and number formats vLLM runs. A device that the catalogue does not describe is taken to run them all.

std::optional<Error> vllmObstacle(const Scenario& scenario);

/// What the user must install, or will get in place of what they chose.
void addVllmSupportNotes(const Scenario& scenario, std::vector<Note>& notes);

/// The type of the activations, and of a cache that is not fp8.
CacheType vllmNumberType(const Scenario& scenario);

} // namespace rigfit
