#include "core/advice/advice.h"

#include "core/engine/copyquants.h"
#include "core/plan/ladder.h"

#include <algorithm>

namespace rigfit {
namespace {

Recommendation afterFix(Outcome start, Sizer& sizer, Freedom freedom)
{
    std::vector<Fix> fixes = fixesFor(start, sizer, 1, freedom);
    if (!fixes.empty() && !isFastEnough(fixes.front().outcome))
        fixes = fixesFor(start, sizer, fixKindNames.spellings.size(), freedom);
    if (fixes.empty())
        return {Reason::NothingFits, std::move(start)};
    const auto usable = std::ranges::find_if(fixes, isFastEnough, &Fix::outcome);
    Fix& fix = usable == fixes.end() ? fixes.front() : *usable;
    return {usable == fixes.end() ? Reason::TooSlow : Reason::AfterFix, std::move(fix.outcome), fix.kind, fix.reset};
}

} // namespace

Recommendation recommend(const Scenario& scenario, Sizer& sizer, Freedom freedom)
{
    Ladder ladder = ladderFor(scenario, sizer);
    Outcome start(std::move(ladder.start));
    if (start.plan.verdict() != Verdict::Fits)
        return afterFix(std::move(start), sizer, freedom);
    if (!isFastEnough(start))
        return {Reason::TooSlow, std::move(start)};
    Reason reason = Reason::AsReleased;
    for (Scenario& next : ladder.above) {
        auto wider = ifItFits(std::move(next));
        if (!wider)
            reason = Reason::NextDoesNotFit;
        else if (wider->plan.layout.readsRam()) // room in RAM is no room to spare
            reason = Reason::NextIsReadFromRam;
        else if (!isFastEnough(*wider))
            reason = Reason::NextIsTooSlow;
        else
            return {Reason::RoomToSpare, std::move(*wider)};
    }
    return {reason, std::move(start)};
}

std::vector<Outcome> compareQuants(const Scenario& scenario, Sizer& sizer)
{
    std::vector<Quant> quants = quantsFor(scenario.model(), scenario.engine());
    std::ranges::copy(copyQuantsFor(scenario.model(), scenario.engine()), std::back_inserter(quants));
    if (std::ranges::count(quants, scenario.quant()) == 0)
        quants.push_back(scenario.quant());
    std::vector<Outcome> outcomes;
    outcomes.reserve(quants.size());
    for (const Quant& quant : quants)
        outcomes.emplace_back(withQuant(scenario, quant, sizer));
    std::erase_if(outcomes,
                  [&](const Outcome& one) { return one.plan.obstacle && one.scenario.quant() != scenario.quant(); });
    std::ranges::stable_sort(outcomes, std::greater(), [](const Outcome& outcome) { return outcome.plan.weights; });
    return outcomes;
}

bool isUsual(const SizedModel& sized)
{
    return sized.quant.kind == Quant::Kind::Stored ||
           std::ranges::count(sized.engine->quantAdvice(*sized.model).usual, sized.quant.name) > 0;
}

bool isComparedAtFirst(const Outcome& quant, const Scenario& scenario)
{
    return isUsual(*quant.scenario.sized) || quant.scenario.quant() == scenario.quant();
}

} // namespace rigfit
