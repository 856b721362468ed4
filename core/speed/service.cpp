#include "core/speed/service.h"

#include <algorithm>

namespace rigfit {

Service serviceOf(const Scenario& scenario, const Layout& layout, const Usage& usage, Tokens context)
{
    const Request request = requestOf(scenario, context);
    Service service{.request = request,
                    .prompt = promptTimeOf(scenario, layout, request.cached, request.prompt),
                    .coldFirstToken = promptTimeOf(scenario, layout, {}, context).seconds.expected,
                    .users = scenario.batch,
                    .running = usage.running};
    const Speed speed = speedOf(scenario, layout, context - request.answer / 2, usage.running);
    const double batch = real(divideRoundingUp(usage.running, layout.replicas));
    service.step = 1 / speed.expected;
    service.setUp = 0.03 + (batch > 1 ? service.step : 0);
    service.promptsAwaited = arrivalsOf(scenario) == Arrivals::Together ? (batch + 1) / 2 : 1 + 0.056 * (batch - 1);
    service.stall = (batch - service.promptsAwaited) * service.prompt.seconds.expected / request.answer.real();
    const double own = service.setUp + service.promptsAwaited * service.prompt.seconds.expected;
    const double each = service.step + service.stall;
    service.queueing = (real(service.users) / real(service.running) - 1) * (own + (request.answer.real() - 1) * each);
    const double wait = own + service.queueing;
    service.firstToken = {wait, wait * 0.6, wait * 2.5};
    service.userSpeed = {1 / each, 0.7 / each, 1.25 / each};
    return service;
}

} // namespace rigfit
