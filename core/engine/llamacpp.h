#pragma once

#include "core/engine/usage.h"

namespace rigfit {

/// How llama.cpp sizes its caches (src/llama-context.cpp, src/llama-kv-cache-iswa.cpp).
class CacheCells {
public:
    CacheCells(const Scenario& scenario, Tokens context);

    Count caches() const { return m_caches; }
    /// Cells of one cache of a layer that sees everything.
    Count full() const { return m_full; }
    Count of(const Attention& kind) const;

private:
    const Scenario& m_scenario;
    Count m_caches;
    Count m_full;
};

/// What build 10470 allocates for one model, without usable memory or a verdict.
Usage allocateLlamaCpp(const Scenario& scenario, const SizedModel& sized, const Layout& layout, Tokens context,
                       bool isDraft);

/// The copies of a slot's window and state that the launch line lets llama-server keep in RAM, to resume a chat from.
constexpr Count checkpointsPerSlot = 2;

/// Whether the GPUs have no flash attention kernel for the cache's types, which leaves attention to the CPU.
bool attendsOnCpu(const Scenario& scenario);

} // namespace rigfit
