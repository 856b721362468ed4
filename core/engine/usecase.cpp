#include "core/engine/usecase.h"

#include <algorithm>

namespace rigfit {

// Round figures that were chosen, not measured. A token is about 3/4 of an English word, or a tenth of a line of code.
Preset presetOf(UseCase use)
{
    switch (use) {
    // A question with a few pages pasted in, and a page in reply. These are the settings' defaults.
    case UseCase::Chat: return {Tokens(2048), Tokens(512), Task::Mixed};
    // A turn takes in some 800 lines of files and tool output, and writes an edit of 100. Earlier turns are cached.
    case UseCase::CodingAgent: return {Tokens(8192), Tokens(1024), Task::Code};
    case UseCase::LongDocuments: break;
    }
    // Some 50 pages and a summary of three. Together they are 32K, for which most models are trained.
    return {Tokens(30'720), Tokens(2048), Task::Prose};
}

std::optional<UseCase> useCaseOf(const Scenario& scenario)
{
    const std::span all(useCases);
    const auto use = std::ranges::find_if(all, [&](UseCase one) {
        const Preset preset = presetOf(one);
        return preset.prompt == scenario.tokens(demand::prompt) && preset.answer == scenario.tokens(demand::answer);
    });
    return use == all.end() ? std::nullopt : std::optional(*use);
}

Scenario withUseCase(Scenario scenario, UseCase use)
{
    const Preset preset = presetOf(use);
    const auto set = [&](const Setting& setting, double value) {
        scenario.settings.set(setting, value == setting.usualIn(scenario) ? std::nullopt : std::optional(value));
    };
    set(demand::prompt, preset.prompt.real());
    set(demand::answer, preset.answer.real());
    set(demand::task, static_cast<double>(preset.task));
    return withRoomForRequest(std::move(scenario));
}

Scenario withRoomForRequest(Scenario scenario)
{
    scenario.context = std::max(scenario.context, std::min(lengthAsked(scenario), contextCap(scenario)));
    return scenario;
}

} // namespace rigfit
