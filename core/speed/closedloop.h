#pragma once

#include "core/engine/enginemodel.h"
#include "core/engine/request.h"

namespace rigfit {

/// Seconds of the three things that a request is made of.
struct Parts {
    double setUp = 0;
    double prompt = 0;
    double step = 0;
};

/// Users who each send a request as their last one ends. Every time is linear in the Parts, which lets load tests join
/// the fit.
struct ClosedLoop {
    Request request;
    Count users = 1;
    Count running = 1;
    double promptsAwaited = 1;  ///< before the first token, the user's own included
    double promptsStalling = 0; ///< during the answer
    bool sharesSteps = false;

    Tokens middleOfPrompt() const { return request.cached + request.prompt / 2; }
    Tokens middleOfAnswer() const { return request.cached + request.prompt + request.answer / 2; }

    double laterTokens() const { return request.answer.real() - 1; }

    double setUp(const Parts& parts) const { return parts.setUp + (sharesSteps ? parts.step : 0); }
    double stall(const Parts& parts) const { return promptsStalling * parts.prompt / std::max(laterTokens(), 1.0); }
    double perToken(const Parts& parts) const { return parts.step + stall(parts); }
    /// From a request's admission to its end.
    double cycle(const Parts& parts) const
    {
        return setUp(parts) + promptsAwaited * parts.prompt + laterTokens() * perToken(parts);
    }
    double queueing(const Parts& parts) const { return (real(users) / real(running) - 1) * cycle(parts); }
    double firstToken(const Parts& parts) const
    {
        return setUp(parts) + promptsAwaited * parts.prompt + queueing(parts);
    }
    double perTokenOfAll(const Parts& parts) const { return cycle(parts) / real(running) / request.answer.real(); }
};

ClosedLoop closedLoopOf(const Scenario& scenario, const Layout& layout, const Usage& usage, Tokens context);

} // namespace rigfit
