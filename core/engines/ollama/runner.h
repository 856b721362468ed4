#pragma once

#include "core/engine/usage.h"

namespace rigfit::ollama {

/// The llama-server that Ollama starts.

/// The scenario that llama.cpp's code plans for it: with Ollama's defaults filled in, and without what Ollama cannot
/// pass on.
Scenario runnerOf(const Scenario& scenario);
/// The same with this micro-batch. Working out Ollama's own takes a plan, which checks and notes can do without.
Scenario runnerWith(const Scenario& scenario, Tokens ubatch);
constexpr Tokens anyMicroBatch{512};

/// Ollama has one type for keys and values.
CacheType cacheTypeOf(const Scenario& scenario);

/// The largest that Ollama would take, unless the plan would then not fit on the GPUs.
Tokens usualMicroBatch(const Scenario& scenario);

bool placesByFit(const Scenario& scenario);
Layout layoutOf(const Scenario& scenario);
Usage usageOf(const Scenario& scenario, const Layout& layout, Tokens context);
/// Whether the verdict of layoutOf() is no worse than this, which is quicker to tell than to find that layout.
bool anyLayoutHolds(const Scenario& scenario, Verdict worst);

} // namespace rigfit::ollama
