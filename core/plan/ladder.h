#pragma once

#include "core/plan/plan.h"

namespace rigfit {

/// The quants worth advising for a scenario, best first within each step. All can be had and run on its rig.
struct Ladder {
    std::vector<Scenario> above;
    Scenario start;
    QuantNames fourBits;
    QuantNames underFourBits;
};

Ladder ladderFor(const Scenario& scenario, Sizer& sizer);
/// Without sizing the wider quants, which most models of a search never reach.
Scenario startOfLadder(const Scenario& scenario, Sizer& sizer);

/// Whether it would only spend more bits on what the model's own file has already lost.
bool widensCheckpoint(const SizedModel& sized, Sizer& sizer);

} // namespace rigfit
