#include "core/speed/closedloop.h"

#include <algorithm>
#include <cmath>

namespace rigfit {

ClosedLoop closedLoopOf(const Scenario& scenario, const Layout& layout, const Usage& usage, Tokens context)
{
    ClosedLoop loop{requestOf(scenario, context), scenario.batch, usage.running};
    const double batch = real(divideRoundingUp(loop.running, layout.replicas));
    constexpr double overlap = 0.08; // the share of the others whose prompt is ahead, when they come at any time
    // Requests that start together stay in step, and come back in waves of about this many.
    const double wave =
        arrivalsOf(scenario) == Arrivals::Together
            ? std::sqrt(batch * scenario.engine().execution(scenario).microBatch.real() / loop.request.prompt.real())
            : 0;
    loop.promptsAwaited = std::min((batch + 1) / 2, 1 + overlap * (batch - 1) + wave);
    // In a pipeline, a prompt holds up one stage at a time.
    loop.promptsStalling = (batch - loop.promptsAwaited) / real(layout.pipelineStages());
    loop.sharesSteps = batch > 1;
    return loop;
}

} // namespace rigfit
