#pragma once

#include "core/engine/usage.h"

namespace rigfit::vllm {

/// vLLM's budget on each GPU, with the verdict on its KV pool. The rig has at least one GPU.
Usage usageOf(const Scenario& scenario, const Layout& layout, Tokens context);

} // namespace rigfit::vllm
