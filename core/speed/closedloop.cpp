#include "core/speed/closedloop.h"

#include <algorithm>
#include <cmath>

namespace rigfit {

ClosedLoop closedLoopOf(const Scenario& scenario, const Layout& layout, const Usage& usage, Tokens context)
{
    ClosedLoop loop{requestOf(scenario, context), scenario.batch, usage.running};
    const double batch = real(divideRoundingUp(loop.running, layout.replicas));
    const double prompt = loop.request.prompt.real();
    const double microBatch = scenario.engine().execution(scenario).microBatch.real();
    constexpr double overlap = 0.08; // the share of the others whose prompt is ahead, when they come at any time
    // Requests that start together stay in step, and come back in waves of about this many.
    const double wave = arrivalsOf(scenario) == Arrivals::Together ? std::sqrt(batch * microBatch / prompt) : 0;
    const double ahead = std::min((batch + 1) / 2, 1 + overlap * (batch - 1) + wave);
    // In a pipeline, a prompt holds up one stage at a time.
    const double others = (batch - ahead) / real(layout.pipelineStages());
    // Between two tokens a server reads one prompt, or a micro-batch of short ones. What a short answer leaves no
    // room for is read while the user waits.
    loop.promptsStalling = std::min(others, loop.laterTokens() * std::max(microBatch / prompt, 1.0));
    loop.promptsAwaited = ahead + others - loop.promptsStalling;
    loop.sharesSteps = batch > 1;
    return loop;
}

} // namespace rigfit
