#include "core/advice/advice.h"

#include "core/plan/ladder.h"

#include <algorithm>

namespace rigfit {
namespace {

bool outgrowsGpus(const Scenario& scenario)
{
    return !scenario.rig.hasOneMemory() && scenario.sized->layerSums.weights() > scenario.rig.memoryOfGpus();
}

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
    const auto whole = [](Outcome& outcome) {
        outcome.complete();
        return std::move(outcome);
    };
    Outcome start(startOfLadder(scenario, sizer), Depth::AtContext);
    if (start.plan.verdict() != Verdict::Fits)
        return afterFix(whole(start), sizer, freedom);
    if (!isFastEnough(start))
        return {Reason::TooSlow, whole(start)};
    Reason reason = Reason::AsReleased;
    for (Scenario& next : ladderFor(scenario, sizer).above) {
        if (next.engine().placesItself(next) && outgrowsGpus(next)) { // which spares the search for a placement
            reason = next.engine().canHold(next, Verdict::Fits) ? Reason::NextIsReadFromRam : Reason::NextDoesNotFit;
            continue;
        }
        auto wider = ifItFits(std::move(next), Depth::AtContext);
        if (!wider)
            reason = Reason::NextDoesNotFit;
        else if (wider->plan.layout.readsRam()) // room in RAM is no room to spare
            reason = Reason::NextIsReadFromRam;
        else if (!isFastEnough(*wider))
            reason = Reason::NextIsTooSlow;
        else
            return {Reason::RoomToSpare, whole(*wider)};
    }
    return {reason, whole(start)};
}

bool isUsual(const SizedModel& sized)
{
    return sized.quant.kind == Quant::Kind::Stored ||
           std::ranges::count(sized.engine->quantAdvice(*sized.model).usual, sized.quant.name) > 0;
}

} // namespace rigfit
