#pragma once

#include "core/engine/request.h"
#include "core/speed/speed.h"

namespace rigfit {

/// What each user gets while all of the batch keep the server busy, each sending a request as their last one ends.
/// Times are in seconds.
struct Service {
    Request request;
    PromptTime prompt;

    Count users = 1;
    Count running = 1; ///< at once; the others queue

    /// The first token takes setUp + promptsAwaited x prompt.seconds + queueing.
    double setUp = 0;          ///< the server's own work for a request, and the step that is under way
    double promptsAwaited = 1; ///< the user's own, and those ahead of it
    double queueing = 0;
    Estimate firstToken;

    /// Each later token takes step + stall.
    double step = 0;    ///< in the middle of the answer
    double stall = 0;   ///< for others' prompts
    Estimate userSpeed; ///< tok/s

    /// A whole request.
    double seconds() const { return firstToken.expected + (request.answer.real() - 1) / userSpeed.expected; }
    /// Answer tokens a second, over all users.
    double total() const { return real(users) * request.answer.real() / seconds(); }
    bool queues() const { return running < users; }
};

/// `usage` is the scenario's at that context. It costs about as much as a plan, which so leaves it out.
Service serviceOf(const Scenario& scenario, const Layout& layout, const Usage& usage, Tokens context);

/// Seconds to the first token for one user alone, after a prompt as long as the context.
double coldFirstTokenOf(const Scenario& scenario, const Layout& layout);

} // namespace rigfit
