#include "core/plan/caveats.h"

#include "core/engine/request.h"
#include "core/engines/registry.h"

#include <algorithm>

namespace rigfit {

namespace {

/// Nothing for a setting that takes effect, or that was given what would have happened anyway.
std::optional<Note> whyIgnored(const Scenario& scenario, const Settings::Entry& entry)
{
    const Input input{std::string(entry.key)};
    const Setting* setting = scenario.engine().setting(entry.key);
    if (!setting)
        return Note{Caveat::OptionIgnored, {input, scenario.engine().name()}};
    const double most = setting->kind == SettingKind::Layers ? real(slotCount(*scenario.sized)) : setting->most;
    if (scenario.isGiven(*setting) || std::min(entry.value.front(), most) == setting->usualIn(scenario))
        return std::nullopt;
    const Caveat excuse =
        setting->excuse && !setting->appliesTo(scenario) ? setting->excuse(scenario) : Caveat::NoEffectHere;
    return excuse == Caveat::NoEffectHere ? Note{excuse, {input}} : Note{excuse};
}

} // namespace

std::vector<Note> caveatsOf(const Scenario& scenario, const Usage& usage, const Speed& speed)
{
    const EngineModel& engine = scenario.engine();
    std::vector<Note> notes = scenario.sized->notes;
    if (scenario.exceedsTraining())
        notes.push_back({Caveat::BeyondTrainedContext, {scenario.trainedContext()}});
    for (const Settings::Entry& entry : scenario.settings.entries()) {
        if (const auto note = whyIgnored(scenario, entry); note && std::ranges::count(notes, *note) == 0)
            notes.push_back(*note);
    }
    if (scenario.projector && !engine.traits().takesProjector)
        notes.push_back({Caveat::OptionIgnored, {Input{"mmproj"}, engine.name()}});
    if (scenario.draft && !engine.traits().takesDraft)
        notes.push_back({Caveat::OptionIgnored, {Input{"draft-model"}, engine.name()}});
    engine.addNotes(scenario, usage, notes);
    if (speed.speculation && !speed.speculation->pays())
        notes.push_back({Caveat::SpeculationGainsNothing});
    if (scenario.isGiven(demand::prompt) || scenario.isGiven(demand::answer)) {
        const Request request = requestOf(scenario, scenario.context);
        const auto isCut = [&](const Setting& setting, Tokens length) {
            return scenario.isGiven(setting) && length < scenario.tokens(setting);
        };
        if (isCut(demand::prompt, request.prompt) || isCut(demand::answer, request.answer))
            notes.push_back({Caveat::RequestShortened, {request.prompt, request.answer}});
    }
    return notes;
}

} // namespace rigfit
