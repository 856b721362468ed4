#include "core/plan/curves.h"

#include "core/base/search.h"
#include "core/plan/userspeed.h"

#include <algorithm>
#include <bit>
#include <set>

namespace rigfit {

namespace {

Tokens lastContext(const Outcome& outcome, Verdict worst, Tokens cap)
{
    if (outcome.plan.obstacle)
        return {};
    if (!outcome.scenario.engine().placesItself(outcome.scenario))
        return largestContext(outcome.scenario, outcome.plan.layout, worst, cap);
    Scenario scenario = outcome.scenario;
    // llama.cpp's cache grows in steps, and a search for a placement is too slow to repeat for each token.
    constexpr Count step = 256;
    const auto holds = [&](Count steps) {
        scenario.context = std::min(Tokens(steps * step), cap);
        return scenario.engine().canHold(scenario, worst);
    };
    const Count most = divideRoundingUp(cap.count(), step);
    if (holds(most))
        return cap;
    return std::max(Tokens(step * lastWhere(0, most - 1, holds)), std::min(outcome.plan.maxContext, cap));
}

} // namespace

PlanAt planAt(const Outcome& outcome, Tokens context)
{
    const Scenario& scenario = outcome.scenario;
    PlanAt at{context, outcome.plan.layout};
    if (scenario.engine().placesItself(scenario) && context != scenario.context) {
        Scenario moved = scenario;
        moved.context = context;
        at.layout = moved.engine().place(moved);
    }
    at.usage = scenario.engine().allocate(scenario, at.layout, context);
    at.standing = outcome.plan.obstacle ? Standing::CannotRun : standingOf(scenario, at.layout, at.usage, context);
    at.speed = speedOf(scenario, at.layout, context, at.usage.running);
    return at;
}

Standing standingOn(const Scenario& scenario, const PlanAt& at, std::optional<std::size_t> gpu)
{
    Usage alone = at.usage;
    alone.verdict = at.usage.verdictOn(gpu);
    return at.standing == Standing::CannotRun ? at.standing : standingOf(scenario, at.layout, alone, at.context);
}

Pace paceOf(const Scenario& scenario, const PlanAt& at)
{
    const bool isShared = scenario.batch > 1;
    const Service service = isShared ? serviceOf(scenario, at.layout, at.usage, at.context) : Service();
    return {at.context, service.running, at.speed, userSpeedOf(at.speed, service),
            isShared ? service.total() : at.speed.total};
}

Pace paceOf(const Outcome& outcome)
{
    const auto& [scenario, plan] = outcome;
    return paceOf(scenario, {scenario.context, plan.layout, plan.usage, plan.standing, plan.speed});
}

std::vector<Pace> speedCurve(const Outcome& outcome, Tokens first, Tokens last, Count mostAtOnce)
{
    const Scenario& scenario = outcome.scenario;
    const double pointsPerDoubling = scenario.engine().placesItself(scenario) ? 2 : 4;
    const double doublings = std::log2(last.real() / first.real());
    const auto steps = static_cast<int>(std::ceil(doublings * pointsPerDoubling));
    std::vector<Pace> points;
    points.reserve(steps + 1);
    for (int step = 0; step <= steps; ++step) {
        PlanAt at = planAt(outcome, std::min(first.scaled(std::exp2(step / pointsPerDoubling)), last));
        if (at.usage.running > mostAtOnce) {
            at.usage.running = mostAtOnce;
            at.speed = speedOf(scenario, at.layout, at.context, mostAtOnce);
        }
        points.push_back(paceOf(scenario, at));
    }
    return points;
}

Tokens lastWithAsMany(const Outcome& outcome, const PlanAt& at, Tokens cap)
{
    return Tokens(lastWhere(at.context.count(), cap.count(), [&](Count context) {
        const Usage usage = outcome.scenario.engine().allocate(outcome.scenario, at.layout, Tokens(context));
        return usage.verdict != Verdict::TooBig && usage.running >= at.usage.running;
    }));
}

ContextRange contextRange(const Scenario& scenario)
{
    const Tokens last = scenario.trainedContext().isZero() ? Tokens(131'072) : contextCap(scenario);
    return {std::min(Tokens(512), scenario.context), std::max({last, scenario.context, Tokens(1024)})};
}

std::vector<Outcome> outcomesByContext(const Outcome& outcome)
{
    Scenario scenario = outcome.scenario;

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
    const auto last = [&](Verdict worst) { return lastContext(outcome, worst, cap); };
    const Tokens fits = last(Verdict::Fits);
    const Tokens loads = last(Verdict::Tight);
    return {fits, outcome.plan.usage.worstThatRuns() == Verdict::Fits ? fits : loads, loads};
}

Tokens reachOf(const Outcome& outcome)
{
    if (!outcome.scenario.engine().placesItself(outcome.scenario) || outcome.plan.contextLimit != ContextLimit::Memory)
        return outcome.plan.maxContext;
    return lastContext(outcome, Verdict::Fits, contextCap(outcome.scenario));
}

std::vector<PlanAt> usageAtLandmarks(const Outcome& outcome)
{
    const Scenario& scenario = outcome.scenario;
    const Tokens cap = contextCap(scenario);
    std::set<Tokens> contexts{scenario.context};
    for (const Count landmark : {4096, 32'768, 131'072})
        contexts.insert(std::min(Tokens(landmark), cap));
    if (!scenario.trainedContext().isZero())
        contexts.insert(cap);

    std::vector<PlanAt> usages;
    usages.reserve(contexts.size());
    for (const Tokens context : contexts)
        usages.push_back(planAt(outcome, context));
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
