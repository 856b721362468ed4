#pragma once

#include "app/common/wording/working.h"

namespace rigfit {

/// From one decoding step to the total over all users, for a plan that runs.
std::vector<WorkingStep> timeSteps(const Outcome& outcome);

} // namespace rigfit
