#include "core/engines/llamacpp/placement.h"

#include "core/engine/commonsettings.h"
#include "core/engines/llamacpp/settings.h"

#include <numeric>
#include <utility>

namespace rigfit::llamacpp {

Layout layoutFor(const Rig& rig, const SizedModel& sized, const Placement& placement)
{
    Dealing dealing{.shares = sharesOfGpus(rig, placement.split), .copiesTiedOutput = true};
    if (!rig.hasOneMemory()) {
        dealing.gpuLayers = placement.gpuLayers;
        dealing.cpuMoeLayers = placement.cpuMoeLayers;
        dealing.tablesInRam = true;
    }
    if (!placement.byTensor)
        return layOut(sized, dealing);

    std::vector<double> slices = std::exchange(dealing.shares, {1});
    dealing.gpusPerStage = std::ssize(slices);
    Layout layout = layOut(sized, dealing);
    if (!placement.split.empty()) {
        const double whole = std::accumulate(slices.begin(), slices.end(), 0.0);
        for (double& slice : slices)
            slice /= whole;
        layout.stages.front().slices = std::move(slices);
    }
    return layout;
}

Count blocksBeyondLayers(const Scenario& scenario)
{
    const SizedModel& sized = *scenario.sized;
    return scenario.isOn(common::mtp) ? sized.model->loadedLayers() + sized.predictor.blocks - std::ssize(sized.layers)
                                      : 0;
}

std::vector<double> givenSplit(const Scenario& scenario)
{
    const SettingValue* split = scenario.given(tensorSplit);
    return split ? *split : std::vector<double>();
}

Placement givenPlacement(const Scenario& scenario)
{
    return {scenario.count(gpuLayers), scenario.count(cpuMoeLayers), givenSplit(scenario), splitsByTensor(scenario)};
}

void setPlacement(Settings& settings, const Placement& placement)
{
    settings.reset(automaticPlacement);
    settings.set(gpuLayers, placement.gpuLayers ? std::optional(real(*placement.gpuLayers)) : std::nullopt);
    settings.set(cpuMoeLayers, real(placement.cpuMoeLayers));
    settings.set(tensorSplit, placement.split);
}

} // namespace rigfit::llamacpp
