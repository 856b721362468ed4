#include "core/plan/curves.h"

#include "core/engine/autoplacement.h"

#include <algorithm>
#include <bit>
#include <set>

namespace rigfit {

std::vector<SpeedPoint> speedCurve(const Outcome& outcome, Tokens first, Tokens last)
{
    constexpr double pointsPerDoubling = 4;
    const double doublings = std::log2(last.real() / first.real());
    const auto steps = static_cast<int>(std::ceil(doublings * pointsPerDoubling));
    std::vector<SpeedPoint> points;
    for (int step = 0; step <= steps; ++step) {
        const Tokens context = std::min(first.scaled(std::exp2(step / pointsPerDoubling)), last);
        points.push_back({context, speedOf(outcome.scenario, outcome.plan.layout, context)});
    }
    return points;
}

ContextRange contextRange(const Scenario& scenario)
{
    const Tokens last = scenario.model().trainedContext.isZero() ? Tokens(131'072) : contextCap(scenario.model());
    return {std::min(Tokens(512), scenario.context), std::max({last, scenario.context, Tokens(1024)})};
}

std::vector<Outcome> outcomesByContext(const Outcome& outcome)
{
    Scenario scenario = outcome.scenario;
    scenario.placement = resolvePlacement(scenario);
    const auto [first, last] = contextRange(scenario);
    std::vector<Outcome> outcomes;
    for (const Count context : roundSteps(first.count(), last.count(), 1)) {
        scenario.context = Tokens(context);
        outcomes.emplace_back(scenario);
    }
    return outcomes;
}

ContextEdges contextEdges(const Outcome& outcome, Tokens cap)
{
    const auto last = [&](Verdict worst) { return largestContext(outcome.scenario, outcome.plan.layout, worst, cap); };
    const Tokens fits = last(Verdict::Fits);
    const Tokens loads = last(Verdict::Tight);
    return {fits, outcome.plan.usage.worstThatRuns() == Verdict::Fits ? fits : loads, loads};
}

std::vector<UsageAt> usageAtLandmarks(const Outcome& outcome)
{
    const Scenario& scenario = outcome.scenario;
    const Tokens cap = contextCap(scenario.model());
    std::set<Tokens> contexts{scenario.context};
    for (const Count landmark : {4096, 32'768, 131'072})
        contexts.insert(std::min(Tokens(landmark), cap));
    if (!scenario.model().trainedContext.isZero())
        contexts.insert(cap);

    std::vector<UsageAt> usages;
    usages.reserve(contexts.size());
    for (const Tokens context : contexts)
        usages.push_back({context, allocate(scenario, outcome.plan.layout, context)});
    return usages;
}

std::vector<Count> roundSteps(Count first, Count last, Count perDoubling)
{
    std::vector<Count> steps;
    for (Count value = first; value < last;) {
        steps.push_back(value);
        value +=
            std::max<Count>(static_cast<Count>(std::bit_floor(static_cast<std::uint64_t>(value))) / perDoubling, 1);
    }
    steps.push_back(last);
    return steps;
}

} // namespace rigfit
