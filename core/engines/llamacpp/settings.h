#pragma once

#include "core/base/limits.h"
#include "core/engine/commonsettings.h"
#include "core/engine/scenario.h"

namespace rigfit::llamacpp {

inline bool hasRamBesideGpus(const Scenario& scenario)
{
    return !scenario.rig.gpus.empty() && !scenario.rig.hasOneMemory();
}

inline Caveat whyNothingMoves(const Scenario& scenario)
{
    if (scenario.rig.hasOneMemory())
        return Caveat::OneMemory;
    return scenario.rig.gpus.empty() ? Caveat::NoEffectHere : Caveat::NoExpertsToMove;
}

inline constexpr Setting automaticPlacement{.key = "automatic_placement", .kind = SettingKind::Switch, .usual = 0};

/// -ngl
inline constexpr Setting gpuLayers{
    .key = "gpu_layers",
    .kind = SettingKind::Layers,
    .most = limits::layers + 1,
    .usualFor =
        [](const Scenario& scenario) { return scenario.rig.gpus.empty() ? 0 : real(slotCount(*scenario.sized)); },
    .applies = hasRamBesideGpus,
    .excuse = whyNothingMoves,
    .overruledBy = &automaticPlacement,
    .followsModel = true};

/// --n-cpu-moe
inline constexpr Setting cpuMoeLayers{
    .key = "n_cpu_moe",
    .kind = SettingKind::Layers,
    .most = limits::layers + 1,
    .usual = 0,
    .applies = [](const Scenario& scenario) { return hasRamBesideGpus(scenario) && scenario.sized->hasExperts(); },
    .excuse = whyNothingMoves,
    .overruledBy = &automaticPlacement,
    .followsModel = true};

/// -ts
inline constexpr Setting tensorSplit{.key = "tensor_split",
                                     .kind = SettingKind::Shares,
                                     .most = limits::splitShare,
                                     .applies = [](const Scenario& scenario) { return scenario.rig.gpus.size() > 1; },
                                     .followsModel = true,
                                     .followsGpus = true};

inline constexpr std::array<std::string_view, 2> splitModes{"layer", "tensor"};

/// -sm
inline constexpr Setting splitMode{.key = "split_mode",
                                   .kind = SettingKind::Choice,
                                   .choices = splitModes,
                                   .usual = 0,
                                   .applies = tensorSplit.applies,
                                   .followsModel = true};

inline bool splitsByTensor(const Scenario& scenario)
{
    return scenario.isOn(splitMode);
}

/// -ub
inline constexpr Setting microBatch{.key = "ubatch",
                                    .kind = SettingKind::TokenCount,
                                    .least = 1,
                                    .most = limits::microBatch.real(),
                                    .usual = 512,
                                    .resetMayFix = true};

inline constexpr Setting flashAttention{
    .key = "flash_attention", .kind = SettingKind::Switch, .usual = 1, .resetMayFix = true};
inline constexpr Setting unifiedCache{.key = "kv_unified", .kind = SettingKind::Switch, .usual = 0};
inline constexpr Setting fullWindowCache{
    .key = "swa_full", .kind = SettingKind::Switch, .usual = 0, .resetMayFix = true};

inline constexpr Setting fastLink = common::fastLinkWhere(splitsByTensor);

/// The sequences that share each cache.
inline Count sharersOf(const Scenario& scenario)
{
    return scenario.isOn(unifiedCache) ? scenario.batch : 1;
}

/// What llama.cpp makes of its -b and -ub.
inline Tokens microBatchFrom(std::optional<Count> batch, std::optional<Count> ubatch)
{
    const Count logical = std::max<Count>(batch.value_or(2048), 1);
    return Tokens(ubatch == 0 ? logical : std::min(ubatch.value_or(512), logical));
}

} // namespace rigfit::llamacpp
