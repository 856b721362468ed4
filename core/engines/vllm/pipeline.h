#pragma once

#include "core/engine/layout.h"
#include "core/engine/scenario.h"

namespace rigfit::vllm {

/// With no GPU, everything is in RAM.
Layout layoutFor(const Scenario& scenario);

/// vLLM's own: the remainder goes to the stages before the last, working backwards (vllm/distributed/utils.py).
std::vector<double> evenPartition(Count layers, Count stages);

std::vector<double> partitionOf(const Layout& layout);

/// The scenario as a pipeline over all its GPUs, if tensor parallelism alone would leave some idle or part empty.
std::optional<Scenario> pipelined(const Scenario& scenario);

} // namespace rigfit::vllm
