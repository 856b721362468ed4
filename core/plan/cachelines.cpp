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
        const Count layers = cachesOfKind(sized, index);
        lines.push_back({kind.shape(), layers,
                         std::round(1e4 * token.real() / real(kind.keyElements() + kind.valueElements())) / 1e4,
                         cells.each, cells.caches, token * layers * cells.each.count() * cells.caches});
    }
    return lines;
}

} // namespace rigfit
