#pragma once

#include "core/engine/usage.h"

namespace rigfit {

/// vLLM's budget on each GPU (v0.21 and later), with the verdict on its KV pool. The rig has at least one GPU.
Usage allocateVllm(const Scenario& scenario, const Layout& layout, Tokens context);

/// What vLLM loads beside the language model.
Bytes towerWeights(const Scenario& scenario);

/// Its max_num_batched_tokens, which it wants no lower than its max_num_seqs.
Tokens batchedTokens(const Scenario& scenario, Count maxSequences);

/// What the launch line has a draft model write ahead.
constexpr Count draftedTokens = 3;

} // namespace rigfit
