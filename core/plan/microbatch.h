#pragma once

#include "core/plan/plan.h"

namespace rigfit {

/// Another micro-batch for a plan with weights in RAM. They cross the bus once for each, so a larger one reads prompts
/// faster, but its compute buffer may push more of them out of the GPUs.
struct MicroBatchOffer {
    Tokens size;
    Outcome outcome;
    Service before;
    Service after;

    double speedBefore = 0; ///< tok/s, as each user is told it
    double speedAfter = 0;
    Bytes moreCompute; ///< over the GPUs; negative for a smaller size
    Bytes moreInRam;   ///< of weights
};

/// The size that makes the whole request shortest, or a smaller one that comes within 5% of it. Nothing unless the plan
/// fits with RAM, and that size saves a tenth of the time and keeps it fitting and fast enough.
std::optional<MicroBatchOffer> microBatchOfferFor(const Outcome& outcome, Depth depth = Depth::Whole);

} // namespace rigfit
