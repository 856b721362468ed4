#pragma once

#include "core/speed/timemodel.h"
#include "core/speed/workload.h"

namespace rigfit {

/// The micro-batches of a prompt.
double passesOf(const Workload& workload, Tokens tokens);

/// Reading so many tokens of one sequence. The workload is that of the middle one.
Time promptOf(const Scenario& scenario, const Workload& workload, Tokens tokens);

/// What a server spends on a request before the model sees it.
Time setUpOf(Platform platform);

} // namespace rigfit
