#pragma once

#include "core/engine/usage.h"

namespace rigfit {

/// vLLM's budget on each GPU (v0.21 and later), with the verdict on its KV pool. The rig has at least one GPU.
Usage allocateVllm(const Scenario& scenario, const Layout& layout, Tokens context);

/// What vLLM loads beside the language model.
Bytes towerWeights(const Scenario& scenario);

} // namespace rigfit
