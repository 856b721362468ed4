#pragma once

#include "core/base/limits.h"
#include "core/engine/scenario.h"

#include <algorithm>

namespace rigfit::vllm {

/// By default, the most GPUs that divide the heads.
inline constexpr Setting tensorParallel{.key = "tensor_parallel",
                                        .kind = SettingKind::Whole,
                                        .least = 1,
                                        .most = limits::gpus,
                                        .usualFor =
                                            [](const Scenario& scenario) {
                                                Count gpus = std::max<Count>(std::ssize(scenario.rig.gpus), 1);
                                                while (gpus > 1 && !dividesHeads(*scenario.sized, gpus))
                                                    --gpus;
                                                return real(gpus);
                                            },
                                        .followsGpus = true};

inline constexpr Setting utilization{
    .key = "gpu_memory_utilization", .kind = SettingKind::Number, .least = limits::leastUtilization, .usual = 0.92};

/// By default it is also lowered to what can start.
inline constexpr Setting maxSequences{
    .key = "max_num_seqs",
    .kind = SettingKind::Whole,
    .least = 1,
    .most = limits::sequences,
    .usualFor = [](const Scenario& scenario) { return real(std::max<Count>(scenario.batch, 32)); },
    .resetMayFix = true};

/// max_num_batched_tokens
inline constexpr Setting microBatch{.key = "ubatch",
                                    .kind = SettingKind::TokenCount,
                                    .least = 1,
                                    .most = limits::microBatch.real(),
                                    .usual = 2048,
                                    .resetMayFix = true};

/// What the launch line has a draft model write ahead.
constexpr Count draftedTokens = 3;

/// vLLM wants no fewer batched tokens than sequences.
inline Tokens batchedTokens(const Scenario& scenario, Count sequences)
{
    return std::max(scenario.tokens(microBatch), Tokens(sequences));
}

} // namespace rigfit::vllm
