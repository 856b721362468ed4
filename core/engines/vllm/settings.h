#pragma once

#include "core/base/limits.h"
#include "core/engine/commonsettings.h"
#include "core/engine/scenario.h"

#include <algorithm>

namespace rigfit::vllm {

inline constexpr Setting pipelineParallel{.key = "pipeline_parallel",
                                          .kind = SettingKind::Whole,
                                          .least = 1,
                                          .most = limits::gpus,
                                          .usual = 1,
                                          .followsGpus = true};

/// VLLM_PP_LAYER_PARTITION
inline constexpr Setting layerPartition{
    .key = "layer_partition",
    .kind = SettingKind::Shares,
    .most = limits::splitShare,
    .applies = [](const Scenario& scenario) { return scenario.count(pipelineParallel) > 1; },
    .followsModel = true,
    .followsGpus = true};

/// data_parallel_size
inline constexpr Setting replicas{
    .key = "replicas", .kind = SettingKind::Whole, .least = 1, .most = limits::gpus, .usual = 1, .followsGpus = true};

/// What the stages and replicas leave for tensor parallelism.
inline Count gpusForEachStage(const Scenario& scenario)
{
    return std::max<Count>(std::ssize(scenario.rig.gpus) / scenario.count(pipelineParallel) / scenario.count(replicas),
                           1);
}

inline Count batchOfReplica(const Scenario& scenario)
{
    return divideRoundingUp(scenario.batch, scenario.count(replicas));
}

/// By default, the most GPUs that divide the heads.
inline constexpr Setting tensorParallel{.key = "tensor_parallel",
                                        .kind = SettingKind::Whole,
                                        .least = 1,
                                        .most = limits::gpus,
                                        .usualFor =
                                            [](const Scenario& scenario) {
                                                Count gpus = gpusForEachStage(scenario);
                                                while (gpus > 1 && !dividesHeads(*scenario.sized, gpus))
                                                    --gpus;
                                                return real(gpus);
                                            },
                                        .followsGpus = true};

inline constexpr Setting fastLink =
    common::fastLinkWhere([](const Scenario& scenario) { return scenario.count(tensorParallel) > 1; });

inline constexpr Setting utilization{
    .key = "gpu_memory_utilization", .kind = SettingKind::Number, .least = limits::leastUtilization, .usual = 0.92};

/// For each replica. By default it is also lowered to what can start.
inline constexpr Setting maxSequences{
    .key = "max_num_seqs",
    .kind = SettingKind::Whole,
    .least = 1,
    .most = limits::sequences,
    .usualFor = [](const Scenario& scenario) { return real(std::max<Count>(batchOfReplica(scenario), 32)); },
    .resetMayFix = true};

/// max_num_batched_tokens
inline constexpr Setting microBatch{.key = "ubatch",
                                    .kind = SettingKind::TokenCount,
                                    .least = 1,
                                    .most = limits::microBatch.real(),
                                    .usual = 2048,
                                    .resetMayFix = true};

inline Count gpusUsed(const Scenario& scenario)
{
    return scenario.count(tensorParallel) * scenario.count(pipelineParallel) * scenario.count(replicas);
}

inline void checkGpuCount(const Scenario& scenario)
{
    if (const Count gpus = std::ssize(scenario.rig.gpus); gpusUsed(scenario) > std::max<Count>(gpus, 1))
        throw Error(Fault::TooFewGpus, {gpusUsed(scenario), gpus});
}

/// vLLM wants no fewer batched tokens than sequences.
inline Tokens batchedTokens(const Scenario& scenario, Count sequences)
{
    return std::max(scenario.tokens(microBatch), Tokens(sequences));
}

} // namespace rigfit::vllm
