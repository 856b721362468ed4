#pragma once

#include "core/engine/scenario.h"

namespace rigfit::ollama {

/// What Ollama decides before it starts its llama-server (server/routes.go and server/sched.go).

Bytes totalGpuMemory(const Rig& rig);
/// What `ollama run` gets when nothing sets the context.
Tokens bareContext(const Scenario& scenario);
/// The requests that it runs at once.
Count slotsOf(const Scenario& scenario);
bool hasFlashAttention(const Rig& rig);

/// Its own rough figure for the memory needed, which only steers the choices below.
Bytes roughNeed(const Scenario& scenario);
/// Each GPU's free memory in bytes, or 0 for one that it leaves idle.
std::vector<double> chosenShares(const Scenario& scenario);
/// Of the GPUs that it uses, or of RAM if there are none.
Bytes freeMemory(const Scenario& scenario);
/// The micro-batches that it would take, the preferred one first.
std::vector<Tokens> microBatchesFor(const Scenario& scenario);

} // namespace rigfit::ollama
