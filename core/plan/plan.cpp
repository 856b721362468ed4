#include "core/plan/plan.h"

#include "core/base/limits.h"
#include "core/base/search.h"
#include "core/plan/caveats.h"

namespace rigfit {

Plan plan(const Scenario& scenario)
{
    validate(scenario);
    const EngineModel& engine = scenario.engine();
    Plan result;
    result.layout = engine.place(scenario);
    result.usage = engine.allocate(scenario, result.layout, scenario.context);
    result.weights = scenario.sized->file + scenario.sized->tower;
    result.speed = speedOf(scenario, result.layout, scenario.context, result.usage.running);
    result.notes = caveatsOf(scenario, result.usage, result.speed);
    result.obstacle = engine.obstacleTo(scenario);
    if (result.obstacle) {
        result.usage.verdict = Verdict::TooBig;
        result.standing = Standing::CannotRun;
        return result;
    }
    result.standing = standingOf(scenario, result.layout, result.usage, scenario.context);

    const Tokens cap = contextCap(scenario);
    result.maxContext = largestContext(scenario, result.layout, Verdict::Fits, cap);
    if (result.maxContext == cap)
        result.contextLimit = cap == scenario.trainedContext() ? ContextLimit::Training : ContextLimit::Planner;
    return result;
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
    if (holds(cap.count()))
        return cap;
    if (!holds(1))
        return {};
    // Caches mostly grow in steps, so the answer is usually the end of one.
    constexpr Count step = 256;
    const Count whole =
        step * lastWhere(0, divideRoundingUp(cap.count(), step), [&](Count steps) { return holds(steps * step); });
    return Tokens(holds(whole + 1) ? lastWhere(whole + 1, std::min(whole + step, cap.count()), holds) : whole);
}

Tokens contextCap(const Scenario& scenario)
{
    const Tokens trained = scenario.trainedContext();
    return trained.isZero() ? limits::context : std::min(trained, limits::context);
}

Bytes memoryNeeded(const Outcome& outcome)
{
    const Usage& usage = outcome.plan.usage;
    return usage.fullest().used().scaled(1 / (1 - usage.headroomPercent / 100));
}

} // namespace rigfit
