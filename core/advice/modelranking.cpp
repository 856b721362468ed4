#include "core/advice/modelranking.h"

#include "core/plan/curves.h"

#include <algorithm>

namespace rigfit {
namespace {

/// Less than this is within the range of the estimates, and no reason for another pick.
constexpr double leastSpeedGain = 1.25;

struct RatedModel {
    Outcome* outcome;
    std::vector<Shortfall> shortfalls;
    int tier;
    Strength strength;

    bool mayBePicked() const { return shortfalls.empty() && strength.isFirm; }
    /// Only the strongest pick may be a 2-bit file, where nothing else is as good.
    bool mayBeAlternative() const { return mayBePicked() && tier == strength.tier; }
    double speed() const { return paceOf(*outcome).each.expected; }

    auto order() const
    {
        const bool lacksMemory = !shortfalls.empty() && shortfalls.front() == Shortfall::Memory;
        const bool averagesUnderFourBits = outcome->scenario.sized->bitsPerWeight() < 4;
        return std::tuple(lacksMemory, !shortfalls.empty(), tier, !strength.isFirm, averagesUnderFourBits,
                          -strength.index);
    }
};

bool passesModelFilter(const Outcome& outcome, const ModelFilter& filter)
{
    const ModelFacts& facts = outcome.scenario.model().facts;
    const auto has = [&](Ability one) { return facts.has(one) || (one == Ability::Coding && facts.hasCodingScore); };
    return std::ranges::all_of(filter.abilities, has) && (!filter.noOffload || !outcome.plan.layout.offloads()) &&
           (!filter.onlyUsable || shortfallsOf(outcome).empty());
}

using RatedModels = std::vector<RatedModel>;

/// Of those within a tier of the first.
RatedModels::iterator fastestOfTheStrong(RatedModels& rated)
{
    auto fastest = rated.end();
    double toBeat = leastSpeedGain * rated.front().speed();
    for (auto one = rated.begin() + 1; one != rated.end(); ++one) {
        if (!one->mayBeAlternative() || one->tier > rated.front().tier + 1)
            continue;
        if (const double speed = one->speed(); speed > toBeat) {
            fastest = one;
            toBeat = speed * 1.05; // a weaker model has to be plainly faster
        }
    }
    return fastest;
}

/// Moves the picks to the front.
std::vector<ModelPick> pickModels(RatedModels& rated)
{
    std::vector<ModelPick> picks;
    const auto take = [&](RatedModels::iterator one, ModelPick pick) {
        if (one == rated.end() || one < rated.begin() + std::ssize(picks))
            return;
        std::rotate(rated.begin() + std::ssize(picks), one, one + 1);
        picks.push_back(pick);
    };
    take(std::ranges::find_if(rated, &RatedModel::mayBePicked), ModelPick::Strongest);
    if (picks.empty())
        return picks;
    const auto resident = std::ranges::find_if(rated, [](const RatedModel& one) {
        return one.mayBeAlternative() && !one.outcome->scenario.rig.gpus.empty() &&
               !one.outcome->plan.layout.offloads();
    });
    const Outcome* onGpu = resident == rated.end() ? nullptr : resident->outcome;
    take(fastestOfTheStrong(rated), ModelPick::Fastest);
    take(std::ranges::find(rated, onGpu, &RatedModel::outcome), ModelPick::OnGpu);
    return picks;
}

} // namespace

RankedModels rankModels(std::vector<Outcome> outcomes, const ModelFilter& filter)
{
    constexpr int unscored = 2 * Strength::lastTier;
    RatedModels rated;
    for (Outcome& outcome : outcomes) {
        if (passesModelFilter(outcome, filter))
            rated.push_back({&outcome, shortfallsOf(outcome), rankedTier(outcome).value_or(unscored),
                             outcome.scenario.model().facts.strength.value_or(Strength())});
    }
    const auto released = [](const RatedModel& one) { return one.outcome->scenario.model().facts.released; };
    std::ranges::stable_sort(rated, [&](const RatedModel& one, const RatedModel& other) {
        return one.order() == other.order() ? released(one) > released(other) : one.order() < other.order();
    });
    RankedModels ranked{.picks = pickModels(rated)};
    ranked.rows.reserve(rated.size());
    for (const RatedModel& one : rated)
        ranked.rows.push_back(std::move(*one.outcome));
    return ranked;
}

} // namespace rigfit
