#pragma once

#include "core/speed/timemodel.h"
#include "core/speed/workload.h"

namespace rigfit {

/// One decoding step of so many sequences, each of which puts `tokensEach` through the model: more than one to check a
/// draft.
Time stepOf(const Scenario& scenario, const Workload& workload, Count sequences, Count tokensEach = 1);

/// The sequences in one pass through the model, when so many run on all of the rig.
inline Count sequencesInPass(const Layout& layout, Count running)
{
    return divideRoundingUp(running, layout.replicas * layout.pipelineStages());
}

} // namespace rigfit
