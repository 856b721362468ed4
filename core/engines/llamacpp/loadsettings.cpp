#include "core/engines/llamacpp/loadsettings.h"

#include "core/engine/commonsettings.h"
#include "core/engine/lmstudio.h"
#include "core/engines/llamacpp/settings.h"

#include <algorithm>

namespace rigfit::llamacpp {

Command lmStudioSettings(const Scenario& scenario, const Layout& layout, const Usage& /*usage*/)
{
    Command command =
        lmstudio::commonSettings(scenario, scenario.context * scenario.batch, scenario.projector.has_value());
    auto& settings = command.loadSettings;
    const bool allLayers = layout.gpuLayers == slotCount(*scenario.sized);
    settings.emplace_back("GPU Offload", allLayers ? "max" : std::to_string(layout.gpuLayers));
    if (scenario.sized->hasExperts())
        settings.emplace_back("Number of layers for which to force MoE weights onto CPU",
                              std::to_string(layout.cpuMoeLayers));
    const Count physical = scenario.count(microBatch);
    settings.emplace_back("Evaluation Batch Size", std::to_string(std::max<Count>(physical, 2048)));
    settings.emplace_back("Physical Batch Size", std::to_string(physical));
    lmstudio::setSwitch(command, "Unified KV Cache", scenario.isOn(unifiedCache));
    lmstudio::setSwitch(command, "Offload KV Cache to GPU Memory", layout.gpuLayers > 0);
    lmstudio::setSwitch(command, "Flash Attention", scenario.isOn(flashAttention));
    for (const auto& [name, type] : {std::pair("K Cache Quantization Type", scenario.cache.keys),
                                     std::pair("V Cache Quantization Type", scenario.cache.values)})
        settings.emplace_back(name, cacheTypeNames[type == CacheType::Bf16 ? CacheType::F16 : type]);

    if (layout.gpusInUse() > 1)
        lmstudio::noteLack(command, "--tensor-split");
    if (splitsByTensor(scenario))
        lmstudio::noteLack(command, "--split-mode tensor");
    if (scenario.isOn(common::mtp))
        lmstudio::noteLack(command, "MTP");
    if (scenario.isOn(fullWindowCache))
        lmstudio::noteLack(command, "--swa-full");
    return command;
}

} // namespace rigfit::llamacpp
