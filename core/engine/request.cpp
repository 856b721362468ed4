#include "core/engine/request.h"

#include <algorithm>

namespace rigfit {

Request requestOf(const Scenario& scenario, Tokens context)
{
    Tokens prompt = scenario.tokens(demand::prompt);
    Tokens answer = scenario.tokens(demand::answer);
    if (prompt + answer > context) {
        const bool keepsPrompt = scenario.isGiven(demand::prompt) && prompt < context;
        const bool keepsAnswer = scenario.isGiven(demand::answer) && answer < context;
        if (keepsPrompt && !scenario.isGiven(demand::answer))
            answer = context - prompt;
        else if (!keepsAnswer || scenario.isGiven(demand::prompt))
            answer = std::max(context.scaled(answer.real() / (prompt + answer).real()), Tokens(1));
        prompt = std::max(context - answer, Tokens(1));
    }
    return {std::max(context - prompt - answer, Tokens()), prompt, answer};
}

Tokens lengthAsked(const Scenario& scenario)
{
    return scenario.tokens(demand::prompt) + scenario.tokens(demand::answer);
}

Arrivals arrivalsOf(const Scenario& scenario)
{
    return static_cast<Arrivals>(scenario.count(demand::arrivals));
}

Task taskOf(const Scenario& scenario)
{
    return static_cast<Task>(scenario.count(demand::task));
}

} // namespace rigfit
