#pragma once

#include "core/engine/layout.h"

namespace rigfit {

/// Keys and values of one token in one layer, on each of the GPUs that share the layer.
Bytes bytesPerToken(const Attention& kind, CacheTypes types, Count tensorParallel = 1);

/// The tokens of a sequence that a layer can still see.
constexpr Tokens tokensInView(const Attention& kind, Tokens context)
{
    return kind.window.isZero() || context < kind.window ? context : kind.window;
}

/// Sums `bytesOfLayer(kind)` over the layers of a holding that own a cache.
template <typename BytesOfLayer>
Bytes sumOverCaches(const SizedModel& sized, const Holding& holding, BytesOfLayer bytesOfLayer)
{
    Bytes total;
    for (std::size_t index = 0; index < sized.cacheKinds.size(); ++index) {
        if (holding.cacheLayers[index] > 0 && !sized.cacheKinds[index].sharesCache)
            total += bytesOfLayer(sized.cacheKinds[index]) * holding.cacheLayers[index];
    }
    return total;
}

/// The least cache that the architecture needs for the whole batch: no padding.
Bytes bareCache(const Scenario& scenario, const SizedModel& sized, const Holding& holding, Tokens context);

} // namespace rigfit
