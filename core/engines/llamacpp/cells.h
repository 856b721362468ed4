#pragma once

#include "core/engine/scenario.h"

namespace rigfit::llamacpp {

/// For each layer, the attention that llama.cpp keeps a cache for, whatever the config says.
std::vector<std::optional<Attention>> cacheShapes(const Model& model);

Tokens widestWindow(const Model& model);

/// How llama.cpp sizes its caches (src/llama-context.cpp, src/llama-kv-cache-iswa.cpp).
class CacheCells {
public:
    CacheCells(const Scenario& scenario, const Model& model, Tokens context);

    Count caches() const { return m_caches; }
    /// Cells of one cache of a layer that sees everything.
    Count full() const { return m_full; }
    Count of(const CacheKind& kind) const;
    /// Cells of one cache of pooled keys.
    Count entriesOf(const CacheKind& kind) const;
    bool keepsOnlyWindowOf(const CacheKind& kind) const { return kind.slides() && !m_fullWindows; }
    Tokens ubatch() const { return m_ubatch; }

private:
    Count m_sequencesPerCache;
    Count m_caches;
    Count m_full;
    Tokens m_ubatch;
    bool m_fullWindows;
};

} // namespace rigfit::llamacpp
