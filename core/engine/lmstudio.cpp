#include "core/engine/lmstudio.h"

#include "core/engine/yarn.h"

namespace rigfit::lmstudio {

Command commonSettings(const Scenario& scenario, Tokens length, bool countsTower)
{
    Command command;
    command.loadSettings = {{"Context Length", std::to_string(length.count())},
                            {"Max Concurrent Predictions", std::to_string(scenario.batch)}};
    command.notes.push_back({Caveat::LoadThisDownload, {scenario.model().name, scenario.quant().name}});
    if (const SizedPtr& draft = scenario.draft)
        command.loadSettings.emplace_back("Draft Model", draft->model->name + ' ' + draft->quant.name);
    if (scenario.model().vision && !countsTower)
        command.notes.push_back({Caveat::TowerLoadedUnasked, {std::string(programName)}});
    if (yarnFor(scenario))
        noteLack(command, "YaRN");
    return command;
}

void setSwitch(Command& command, const char* name, bool on)
{
    command.loadSettings.emplace_back(name, on ? "on" : "off");
}

void noteLack(Command& command, const char* setting)
{
    command.notes.push_back({Caveat::ProgramLacksSetting, {std::string(programName), setting}});
}

} // namespace rigfit::lmstudio
