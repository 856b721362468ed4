#pragma once

#include "core/plan/plan.h"

namespace rigfit {

/// A plan at another context: with its own placement if that is automatic, and else with the plan's.
struct PlanAt {
    Tokens context;
    Layout layout;
    Usage usage;
    Standing standing;
    Speed speed;
};

PlanAt planAt(const Outcome& outcome, Tokens context);

/// The standing as far as one GPU, or RAM, decides it.
Standing standingOn(const Scenario& scenario, const PlanAt& at, std::optional<std::size_t> gpu);

/// The speeds at one context, as the verdict tells them.
struct Pace {
    Tokens context;
    Count running = 1;
    Speed speed;   ///< of decoding only
    Estimate each; ///< with several users, slowed by the others' prompts
    double total = 0;
};

Pace paceOf(const Scenario& scenario, const PlanAt& at);
Pace paceOf(const Outcome& outcome);

/// Evenly spaced in the logarithm of the context, with both ends included. A pool runs fewer requests as they grow,
/// and each time the others speed up; to keep that sawtooth out, no more than `mostAtOnce` run at any point.
std::vector<Pace> speedCurve(const Outcome& outcome, Tokens first, Tokens last, Count mostAtOnce = limits::batch);

/// The last context up to `cap` at which a pool runs as many requests at once as it does in `at`.
Tokens lastWithAsMany(const Outcome& outcome, const PlanAt& at, Tokens cap);

struct ContextRange {
    Tokens first;
    Tokens last;
};

/// The contexts worth drawing: from a short chat to the trained context, and always with the chosen one.
ContextRange contextRange(const Scenario& scenario);

/// The plan at each doubling over that range.
std::vector<Outcome> outcomesByContext(const Outcome& outcome);

/// The last contexts at which something holds, placed as for planAt; 0 where it never does.
struct ContextEdges {
    Tokens fits;
    Tokens runsWholeBatch;
    Tokens loads; ///< beyond it, the verdict is "too big"
};

ContextEdges contextEdges(const Outcome& outcome, Tokens cap);

/// The largest context as the user is told it: under automatic placement, the most that any placement holds.
Tokens reachOf(const Outcome& outcome);

/// At the chosen context, at 4K, 32K and 128K unless the model is trained for less, and at the trained one; ascending.
std::vector<PlanAt> usageAtLandmarks(const Outcome& outcome);

/// The round values that a slider snaps to, from `first` to `last`: `perDoubling` of them for each power of two.
std::vector<Count> roundSteps(Count first, Count last, Count perDoubling);

} // namespace rigfit
