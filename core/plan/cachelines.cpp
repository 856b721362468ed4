#include "core/plan/cachelines.h"

#include <algorithm>
#include <cmath>

namespace rigfit {

std::vector<CacheLine> cacheLines(const Outcome& outcome)
{
    const Scenario& scenario = outcome.scenario;
    const SizedModel& sized = *scenario.sized;
    const CacheTypes types = scenario.engine().execution(scenario).cache;
    std::vector<CacheLine> lines;
    for (std::size_t index = 0; index < sized.cacheKinds.size(); ++index) {
        const CacheKind& kind = sized.cacheKinds[index];
        const Bytes token = kind.bytesPerToken(types);
        if (!kind.ownsCache() || token.isZero())
            continue;
        const CacheSize cells = scenario.engine().cellsOf(scenario, kind);
        const Count layers = sized.layerSums.cachesOfKind(index);
        const auto addLine = [&](const Attention& shape, Bytes row, Count rows, bool pooled) {
            const Count elements =
                shape.kvHeads * (shape.keyDim + shape.valueDim) + shape.indexerDim + shape.indexerValueDim;
            lines.push_back({shape, layers, std::round(1e4 * row.real() / real(elements)) / 1e4, Tokens(rows),
                             cells.caches, row * layers * rows * cells.caches, pooled});
        };
        Attention ofTokens = kind.shape();
        if (kind.pools())
            ofTokens.indexerDim = 0;
        addLine(ofTokens, token, cells.each.count(), false);
        if (kind.pools())
            addLine(kind.shape(), kind.bytesPerEntry(types), cells.entries, true);
    }
    return lines;
}

} // namespace rigfit
