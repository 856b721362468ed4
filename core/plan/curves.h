#pragma once

#include "core/plan/plan.h"

namespace rigfit {

struct SpeedPoint {
    Tokens context;
    Speed speed;
};

/// Speed against context with the plan's placement, evenly spaced in the logarithm, with both ends included.
std::vector<SpeedPoint> speedCurve(const Outcome& outcome, Tokens first, Tokens last);

struct ContextRange {
    Tokens first;
    Tokens last;
};

/// The contexts worth drawing: from a short chat to the trained context, and always with the chosen one.
ContextRange contextRange(const Scenario& scenario);

/// The plan with its placement, at each doubling over that range.
std::vector<Outcome> outcomesByContext(const Outcome& outcome);

/// The last contexts at which something holds, with the plan's placement; 0 where it never does.
struct ContextEdges {
    Tokens fits;
    Tokens runsWholeBatch;
    Tokens loads; ///< beyond it, the verdict is "too big"
};

ContextEdges contextEdges(const Outcome& outcome, Tokens cap);

struct UsageAt {
    Tokens context;
    Usage usage;
};

/// At the chosen context, at 4K, 32K and 128K unless the model is trained for less, and at the trained one; ascending.
std::vector<UsageAt> usageAtLandmarks(const Outcome& outcome);

/// The round values that a slider snaps to, from `first` to `last`: `perDoubling` of them for each power of two.
std::vector<Count> roundSteps(Count first, Count last, Count perDoubling);

} // namespace rigfit
