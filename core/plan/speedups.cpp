#include "core/plan/speedups.h"

#include "core/engine/enginemodel.h"
#include "core/plan/curves.h"

namespace rigfit {

Scenario withUsualPlacement(Scenario scenario)
{
    for (const Setting* setting : scenario.engine().traits().settings) {
        if (setting->overruledBy) {
            scenario.settings.reset(*setting);
            scenario.settings.reset(*setting->overruledBy);
        }
    }
    return scenario;
}

Scenario placingItself(const Scenario& scenario)
{
    return scenario.engine().placedAutomatically(scenario).value_or(scenario);
}

std::vector<Fix> speedUpsFor(const Outcome& outcome, Sizer& sizer, std::size_t most)
{
    constexpr double clearGain = 1.25;
    const auto& [scenario, plan] = outcome;
    if (plan.standing != Standing::FitsWithRam || !scenario.engine().placesItself(scenario) ||
        (plan.layout.host.layers == 0 && isFastEnough(outcome)))
        return {};

    std::vector<Fix> faster;
    const double wanted = clearGain * paceOf(outcome).each.expected;
    for (Fix& fix : fixesFor(Outcome(withUsualPlacement(scenario)), sizer, most + 1)) {
        if (faster.size() == most || fix.outcome.plan.layout.offloads() || paceOf(fix.outcome).each.expected < wanted)
            continue;
        fix.outcome = Outcome(placingItself(fix.outcome.scenario));
        faster.push_back(std::move(fix));
    }
    return faster;
}

} // namespace rigfit
