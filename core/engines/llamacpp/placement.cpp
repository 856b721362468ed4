#include "core/engines/llamacpp/placement.h"

#include "core/engines/llamacpp/settings.h"

namespace rigfit::llamacpp {

Layout layoutFor(const Rig& rig, const SizedModel& sized, const Placement& placement)
{
    Dealing dealing{.shares = sharesOfGpus(rig, placement.split), .copiesTiedOutput = true};
    if (!rig.hasOneMemory()) {
        dealing.gpuLayers = placement.gpuLayers;
        dealing.cpuMoeLayers = placement.cpuMoeLayers;
        dealing.tablesInRam = true;
    }
    return layOut(sized, dealing);
}

std::vector<double> givenSplit(const Scenario& scenario)
{
    const SettingValue* split = scenario.given(tensorSplit);
    return split ? *split : std::vector<double>();
}

Placement givenPlacement(const Scenario& scenario)
{
    return {scenario.count(gpuLayers), scenario.count(cpuMoeLayers), givenSplit(scenario)};
}

void setPlacement(Settings& settings, const Placement& placement)
{
    settings.reset(automaticPlacement);
    settings.set(gpuLayers, placement.gpuLayers ? std::optional(real(*placement.gpuLayers)) : std::nullopt);
    settings.set(cpuMoeLayers, real(placement.cpuMoeLayers));
    settings.set(tensorSplit, placement.split);
}

} // namespace rigfit::llamacpp
