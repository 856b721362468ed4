#include "core/speed/service.h"

#include "core/speed/closedloop.h"
#include "core/speed/prompt.h"
#include "core/speed/regime.h"

#include <algorithm>

namespace rigfit {

namespace {

Spread envelope(Spread first, Spread second)
{
    return {std::min(first.low, second.low), std::max(first.high, second.high)};
}

} // namespace

Service serviceOf(const Scenario& scenario, const Layout& layout, const Usage& usage, Tokens context)
{
    const TimeModel& model = fittedTimeModel();
    const ClosedLoop loop = closedLoopOf(scenario, layout, usage, context);
    const Platform platform = platformOf(scenario);
    const PromptTime prompt = promptTimeOf(scenario, layout, loop.request.cached, loop.request.prompt);
    const Speed speed = speedOf(scenario, layout, loop.middleOfAnswer(), loop.running);
    const Parts parts{model.seconds(setUpOf(platform)), prompt.seconds.expected, 1 / speed.expected};

    // All the load tests are of vLLM and SGLang, so the ranges of this setup's prompt and step still count.
    Spread wait{prompt.seconds.expected / prompt.seconds.high, prompt.seconds.expected / prompt.seconds.low};
    Spread rate{speed.low / speed.expected, speed.high / speed.expected};
    if (loop.users > 1 || platform == Platform::Vllm)
        wait = envelope(wait, model.spread(firstTokenRegime(scenario)));
    if (loop.users > 1)
        rate = envelope(rate, model.spread(Regime::RateUnderLoad));
    const double userSpeed = 1 / loop.perToken(parts);
    return {.request = loop.request,
            .prompt = prompt,
            .users = loop.users,
            .running = loop.running,
            .setUp = loop.setUp(parts),
            .promptsAwaited = loop.promptsAwaited,
            .queueing = loop.queueing(parts),
            .firstToken = timeWithin(loop.firstToken(parts), wait),
            .step = parts.step,
            .stall = loop.stall(parts),
            .userSpeed = {userSpeed, userSpeed * rate.low, std::min(userSpeed * rate.high, speed.ceiling)}};
}

double coldFirstTokenOf(const Scenario& scenario, const Layout& layout)
{
    const Platform platform = platformOf(scenario);
    return fittedTimeModel().seconds(setUpOf(platform)) +
           promptTimeOf(scenario, layout, {}, scenario.context).seconds.expected;
}

} // namespace rigfit
