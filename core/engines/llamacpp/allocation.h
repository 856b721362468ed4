#pragma once

#include "core/engine/usage.h"

namespace rigfit::llamacpp {

/// The copies of a slot's window and state that the launch line lets llama-server keep in RAM, to resume a chat from.
constexpr Count checkpointsPerSlot = 2;

/// What build 10470 allocates, with the verdict.
Usage usageOf(const Scenario& scenario, const Layout& layout, Tokens context);

/// That, or what a program that runs llama.cpp makes of it.
using Allocator = Usage (*)(const Scenario&, const Layout&, Tokens);

/// Whether the GPUs have no flash attention kernel for the cache's types, which leaves attention to the CPU.
bool attendsOnCpu(const Scenario& scenario);

} // namespace rigfit::llamacpp
