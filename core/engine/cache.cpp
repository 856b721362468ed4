#include "core/engine/cache.h"

namespace rigfit {

Bytes bytesPerToken(const Attention& kind, CacheTypes types, Count tensorParallel)
{
    // With fewer KV heads than GPUs, each GPU keeps a copy of one.
    const Count kvHeads = divideRoundingUp(kind.kvHeads, tensorParallel);
    return cacheRowBytes(types.keys, kvHeads * kind.keyDim + kind.indexerDim) +
           cacheRowBytes(types.values, kvHeads * kind.valueDim);
}

Bytes bareCache(const Scenario& scenario, const SizedModel& sized, const Holding& holding, Tokens context)
{
    const auto ofLayer = [&](const Attention& kind) {
        return bytesPerToken(kind, scenario.activeCache()) * tokensInView(kind, context).count();
    };
    return sumOverCaches(sized, holding, ofLayer) * scenario.batch;
}

} // namespace rigfit
