#include "core/plan/plan.h"

#include "core/base/search.h"
#include "core/plan/caveats.h"

namespace rigfit {
namespace {

/// How far from one usage to the other the first memory fills up, if each grows evenly.
double shareThatHolds(const Usage& shortest, const Usage& longest, Verdict worst)
{
    const double fill = shortest.fillFor(worst);
    double share = 1;
    const auto limitBy = [&](const Memory& first, const Memory& last) {
        if (const double growth = (last.used() - first.used()).real(); growth > 0)
            share = std::min(share, (fill * first.usable.real() - first.used().real()) / growth);
    };
    limitBy(shortest.host, longest.host);
    for (std::size_t gpu = 0; gpu < shortest.gpus.size(); ++gpu)
        limitBy(shortest.gpus[gpu], longest.gpus[gpu]);
    return std::max(share, 0.0);
}

void findLargestContext(const Scenario& scenario, Plan& plan)
{
    if (plan.obstacle)
        return;
    const Tokens cap = contextCap(scenario);
    plan.maxContext = largestContext(scenario, plan.layout, Verdict::Fits, cap);
    if (plan.maxContext == cap)
        plan.contextLimit = cap == scenario.trainedContext() ? ContextLimit::Training : ContextLimit::Planner;
}

Plan planAtContext(const Scenario& scenario, Layout layout)
{
    const EngineModel& engine = scenario.engine();
    Plan result{.layout = std::move(layout)};
    result.usage = engine.allocate(scenario, result.layout, scenario.context);
    result.weights = scenario.sized->file + scenario.sized->tower;
    result.speed = speedOf(scenario, result.layout, scenario.context, result.usage.running);
    result.notes = caveatsOf(scenario, result.usage, result.speed);
    result.obstacle = engine.obstacleTo(scenario);
    if (result.obstacle)
        result.usage.verdict = Verdict::TooBig;
    result.standing =
        result.obstacle ? Standing::CannotRun : standingOf(scenario, result.layout, result.usage, scenario.context);
    return result;
}

} // namespace

Plan plan(const Scenario& scenario, Depth depth)
{
    validate(scenario);
    Plan result = planAtContext(scenario, scenario.engine().place(scenario));
    if (depth == Depth::Whole)
        findLargestContext(scenario, result);
    return result;
}

Outcome::Outcome(Scenario planned, Layout layout) : scenario(std::move(planned))
{
    validate(scenario);
    plan = planAtContext(scenario, std::move(layout));
}

void Outcome::complete()
{
    findLargestContext(scenario, plan);
}

Standing standingOf(const Scenario& scenario, const Layout& layout, const Usage& usage, Tokens context)
{
    if (usage.verdict == Verdict::TooBig)
        return Standing::TooBig;
    if (usage.verdict > usage.worstThatRuns() || (!usage.pool && usage.running < scenario.batch))
        return Standing::Queues;
    if (context > contextCap(scenario))
        return Standing::BeyondTraining;
    if (usage.verdict == Verdict::Tight)
        return Standing::Tight;
    return layout.offloads() ? Standing::FitsWithRam : Standing::Fits;
}

Scenario spelledOut(const Outcome& outcome)
{
    Scenario scenario = outcome.scenario;
    scenario.settings = scenario.engine().spelledOut(outcome.scenario, outcome.plan.layout, outcome.plan.usage);
    return scenario;
}

Tokens largestContext(const Scenario& scenario, const Layout& layout, Verdict worst, Tokens cap)
{
    const auto holds = [&](Count context) {
        return scenario.engine().allocate(scenario, layout, Tokens(context)).verdict <= worst;
    };
    const Usage longest = scenario.engine().allocate(scenario, layout, cap);
    if (longest.verdict <= worst)
        return cap;
    const Usage shortest = scenario.engine().allocate(scenario, layout, Tokens(1));
    if (shortest.verdict > worst)
        return {};

    // Caches mostly grow in steps, so the answer is usually the end of one.
    constexpr Count step = 256;
    const Count steps = divideRoundingUp(cap.count(), step);
    const auto guess = static_cast<Count>(shareThatHolds(shortest, longest, worst) * cap.real()) / step;
    const Count whole = step * lastWhereNear(guess, steps, [&](Count count) { return holds(count * step); });
    return Tokens(holds(whole + 1) ? lastWhere(whole + 1, std::min(whole + step, cap.count()), holds) : whole);
}

Bytes memoryNeeded(const Outcome& outcome)
{
    const Usage& usage = outcome.plan.usage;
    return usage.fullest().used().scaled(1 / usage.fillFor(Verdict::Fits));
}

} // namespace rigfit
