#include "core/plan/microbatch.h"

#include "core/base/search.h"
#include "core/plan/fixes.h"
#include "core/plan/userspeed.h"

#include <algorithm>

namespace rigfit {

namespace {

bool gpusFit(const Scenario& scenario)
{
    const EngineModel& engine = scenario.engine();
    const Usage usage = engine.allocate(scenario, engine.place(scenario), scenario.context);
    return usage.verdictOn(usage.mostLoadedGpu()) == Verdict::Fits;
}

/// A scenario that is placed by hand gets the least more in RAM that its GPUs need.
Scenario withRoomOnGpus(const Scenario& scenario)
{
    const auto relieved = [&](Count steps) { return scenario.engine().withMoreInRam(scenario, steps); };
    if (!relieved(0) || gpusFit(scenario))
        return scenario;
    const Count tooFew =
        lastWhereNear(0, 2 * slotCount(*scenario.sized), [&](Count steps) { return !gpusFit(*relieved(steps)); });
    return *relieved(tooFew + 1);
}

} // namespace

std::optional<MicroBatchOffer> microBatchOfferFor(const Outcome& outcome, Depth depth)
{
    constexpr std::array sizes{Tokens(512), Tokens(1024), Tokens(2048), Tokens(4096)};
    constexpr double worthwhile = 0.9; // of the request's time
    constexpr double slight = 1.05;

    const Setting* setting = outcome.scenario.engine().traits().microBatch;
    if (setting == nullptr || outcome.plan.standing != Standing::FitsWithRam)
        return std::nullopt;
    const Service before = outcome.service();
    const Usage& usage = outcome.plan.usage;
    std::vector<MicroBatchOffer> offers;
    for (const Tokens size : sizes) {
        if (size == outcome.scenario.tokens(*setting))
            continue;
        Scenario scenario = outcome.scenario;
        scenario.settings.set(*setting, size.real());
        const auto tried = ifItFits(withRoomOnGpus(scenario), Depth::AtContext);
        if (!tried || (isFastEnough(outcome) && !isFastEnough(*tried)))
            continue;
        if (const Service after = tried->service(); after.seconds() <= worthwhile * before.seconds())
            offers.push_back({size, *tried, before, after, userSpeedOf(outcome.plan.speed, before).expected,
                              userSpeedOf(tried->plan.speed, after).expected,
                              tried->plan.usage.onGpus().compute - usage.onGpus().compute,
                              tried->plan.usage.host.weights - usage.host.weights});
    }
    if (offers.empty())
        return std::nullopt;
    const auto secondsOf = [](const MicroBatchOffer& offer) { return offer.after.seconds(); };
    const double least = secondsOf(*std::ranges::min_element(offers, {}, secondsOf));
    MicroBatchOffer& offer =
        *std::ranges::find_if(offers, [&](double seconds) { return seconds <= slight * least; }, secondsOf);
    if (depth == Depth::Whole)
        offer.outcome.complete();
    return std::move(offer);
}

} // namespace rigfit
