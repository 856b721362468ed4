#include "core/advice/decision.h"

#include "core/advice/quantcomparison.h"
#include "core/advice/rigranking.h"
#include "core/engine/request.h"
#include "core/plan/userspeed.h"

#include <algorithm>
#include <tuple>

namespace rigfit {

Lack lackOf(const RigRow& option)
{
    const auto& [scenario, plan] = option.outcome;
    if (!plan.runs())
        return Lack::Memory;
    if (scenario.exceedsTraining())
        return Lack::Training;
    if (speedOf(option) < scenario.number(demand::minSpeed))
        return Lack::Speed;
    if (isSlowToStart(scenario, option.service))
        return Lack::Wait;
    return plan.fitsAsTrained() ? Lack::Nothing : Lack::Margin;
}

double speedOf(const RigRow& option)
{
    return userSpeedOf(option.outcome.plan.speed, option.service).expected;
}

std::size_t bestOption(std::span<const RigRow> options)
{
    const auto rankOf = [](const RigRow& option) {
        const Scenario& scenario = option.outcome.scenario;
        const Lack lack = lackOf(option);
        const bool servesWell = lack == Lack::Nothing || lack == Lack::Margin;
        const auto& strength = scenario.model().facts.strength;
        return std::tuple(lack == Lack::Memory, !servesWell, servesWell ? 0 : option.service.seconds(),
                          lack != Lack::Nothing, -scenario.batch, -scenario.context.count(), isUnderFourBits(scenario),
                          priceOrInfinity(option), strength ? -strength->index : 0, -scenario.sized->bitsPerWeight(),
                          option.service.seconds());
    };
    return std::ranges::min_element(options, {}, rankOf) - options.begin();
}

} // namespace rigfit
