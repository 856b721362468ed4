#include "core/engines/llamacpp/benchtests.h"

#include "core/base/search.h"
#include "core/engine/commonsettings.h"
#include "core/engine/request.h"
#include "core/engines/llamacpp/settings.h"
#include "core/speed/speed.h"

#include <algorithm>

namespace rigfit::llamacpp {

BenchTests benchTestsFor(Scenario scenario, const Layout& layout)
{
    constexpr Tokens generated(128);
    constexpr Tokens longestPrompt(2048); // a longer one only repeats its micro-batches
    constexpr Tokens depthStep(1024);
    constexpr double secondsForTest = 30;
    constexpr double secondsToReachDepth = 300;

    scenario.calibrations.reset(); // the same line again, so that its rows replace the earlier ones
    scenario = common::withoutSpeculation(std::move(scenario));
    const auto secondsToRead = [&](Tokens cached, Tokens tokens) {
        return promptTimeOf(scenario, layout, cached, tokens).seconds.expected;
    };
    const Request request = requestOf(scenario, scenario.context);
    const Tokens ubatch = scenario.tokens(microBatch);
    Tokens prompt = std::min(request.prompt, ubatch * std::max<Count>(longestPrompt.count() / ubatch.count(), 1));
    if (secondsToRead({}, prompt) > secondsForTest)
        prompt = std::min(prompt, ubatch);

    Tokens depth = std::max(std::min(request.cached + request.prompt - prompt, scenario.context - generated), Tokens());
    const auto isReached = [&](Tokens tokens) {
        return tokens.isZero() || secondsToRead({}, tokens) <= secondsToReachDepth;
    };
    if (!isReached(depth))
        depth = depthStep * lastWhere(0, depth.count() / depthStep.count(),
                                      [&](Count steps) { return isReached(depthStep * steps); });

    const double round =
        secondsToRead(depth, prompt) + generated.real() / speedOf(scenario, layout, depth + generated, 1).expected;
    return {prompt, generated, depth, round > secondsForTest ? 1 : 3};
}

} // namespace rigfit::llamacpp
