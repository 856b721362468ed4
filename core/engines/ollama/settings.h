#pragma once

#include "core/engines/llamacpp/settings.h"
#include "core/engines/ollama/runner.h"
#include "core/engines/ollama/scheduler.h"

namespace rigfit::ollama {

/// llama.cpp's setting of the same key, with Ollama's default.
constexpr Setting withDefault(Setting setting, double (*usualFor)(const Scenario&))
{
    setting.usual = std::optional<double>();
    setting.usualFor = usualFor;
    return setting;
}

constexpr Setting overruled(Setting setting, const Setting& by)
{
    setting.overruledBy = &by;
    return setting;
}

/// On until layers or experts are placed by hand.
inline constexpr Setting automaticPlacement = withDefault(llamacpp::automaticPlacement, [](const Scenario& scenario) {
    const Settings& given = scenario.settings;
    return given.find(llamacpp::gpuLayers) == nullptr && given.find(llamacpp::cpuMoeLayers) == nullptr ? 1.0 : 0.0;
});

/// num_gpu
inline constexpr Setting gpuLayers = overruled(llamacpp::gpuLayers, automaticPlacement);
inline constexpr Setting cpuMoeLayers = overruled(llamacpp::cpuMoeLayers, automaticPlacement);

/// num_batch
inline constexpr Setting microBatch =
    withDefault(llamacpp::microBatch, [](const Scenario& scenario) { return usualMicroBatch(scenario).real(); });

/// OLLAMA_FLASH_ATTENTION
inline constexpr Setting flashAttention = withDefault(
    llamacpp::flashAttention, [](const Scenario& scenario) { return hasFlashAttention(scenario.rig) ? 1.0 : 0.0; });

/// OLLAMA_SCHED_SPREAD
inline constexpr Setting spread{.key = "sched_spread",
                                .kind = SettingKind::Switch,
                                .usual = 0,
                                .applies = [](const Scenario& scenario) { return scenario.rig.gpus.size() > 1; }};

} // namespace rigfit::ollama
