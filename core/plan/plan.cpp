#include "core/plan/plan.h"

#include "core/base/limits.h"
#include "core/base/search.h"
#include "core/engine/autoplacement.h"
#include "core/engine/caveats.h"
#include "core/engine/obstacles.h"
#include "core/engine/vllm.h"

namespace rigfit {

Plan plan(const Scenario& scenario)
{
    validate(scenario);
    Plan result;
    result.layout = layOut(scenario, *scenario.sized, resolvePlacement(scenario));
    result.usage = allocate(scenario, result.layout, scenario.context);
    result.weights = scenario.sized->file + towerWeights(scenario);
    result.speed = speedWith(scenario, result.layout, result.usage, scenario.context);
    result.notes = caveatsOf(scenario);
    if (const auto& pool = result.usage.pool) {
        if (pool->utilization < scenario.utilization)
            result.notes.push_back({Caveat::UtilizationLowered, {pool->utilization}});
        if (pool->stateBlocks > 0 && pool->stateBlocks < pool->maxSequences)
            result.notes.push_back({Caveat::TooFewStateBlocks, {*pool->stateBlocks}});
    }
    result.obstacle = obstacleTo(scenario);
    if (result.obstacle) {
        result.usage.verdict = Verdict::TooBig;
        result.standing = Standing::CannotRun;
        return result;
    }
    result.standing = standingOf(scenario, result.layout, result.usage, scenario.context);

    const Tokens cap = contextCap(scenario.model());
    result.maxContext = largestContext(scenario, result.layout, Verdict::Fits, cap);
    if (result.maxContext == cap)
        result.contextLimit = cap == scenario.model().trainedContext ? ContextLimit::Training : ContextLimit::Planner;
    return result;
}

Speed speedWith(const Scenario& scenario, const Layout& layout, const Usage& usage, Tokens context)
{
    if (!usage.pool)
        return speedOf(scenario, layout, context);
    const Count running = usage.pool->running;
    return speedOf(scenario, layout, context,
                   running > 0 ? running : std::min(scenario.batch, usage.pool->maxSequences));
}

Standing standingOf(const Scenario& scenario, const Layout& layout, const Usage& usage, Tokens context)
{
    if (usage.verdict == Verdict::TooBig)
        return Standing::TooBig;
    if (usage.verdict > usage.worstThatRuns())
        return Standing::Queues;
    if (context > contextCap(scenario.model()))
        return Standing::BeyondTraining;
    if (usage.verdict == Verdict::Tight)
        return Standing::Tight;
    return layout.offloads() ? Standing::FitsWithRam : Standing::Fits;
}

Tokens largestContext(const Scenario& scenario, const Layout& layout, Verdict worst, Tokens cap)
{
    const auto holds = [&](Count context) { return allocate(scenario, layout, Tokens(context)).verdict <= worst; };
    if (!holds(1))
        return {};
    return holds(cap.count()) ? cap : Tokens(lastWhere(1, cap.count(), holds));
}

Tokens contextCap(const Model& model)
{
    return model.trainedContext.isZero() ? limits::context : std::min(model.trainedContext, limits::context);
}

Bytes memoryNeeded(const Outcome& outcome)
{
    const Usage& usage = outcome.plan.usage;
    const double share = usage.pool ? 1 : 1 - outcome.scenario.headroomPercent / 100;
    return usage.fullest().used().scaled(1 / share);
}

} // namespace rigfit
