#include "core/plan/cachelines.h"

#include "core/engine/cache.h"
#include "core/engine/llamacpp.h"

#include <algorithm>

namespace rigfit {

std::vector<CacheLine> cacheLines(const Outcome& outcome)
{
    const Scenario& scenario = outcome.scenario;
    const SizedModel& sized = *scenario.sized;
    const CacheCells cells(scenario, scenario.context);
    const bool padded = scenario.engine() == Engine::LlamaCpp;
    std::vector<CacheLine> lines;
    for (std::size_t index = 0; index < sized.cacheKinds.size(); ++index) {
        const Attention& kind = sized.cacheKinds[index];
        if (kind.sharesCache || kind.kvHeads == 0)
            continue;
        const Count keys = kind.kvHeads * kind.keyDim + kind.indexerDim;
        const Count values = kind.kvHeads * kind.valueDim;
        const Bytes token = bytesPerToken(kind, scenario.activeCache());
        CacheLine line{kind, std::ranges::count(sized.layers, index, &SizedLayer::cacheKind),
                       std::round(1e4 * token.real() / real(keys + values)) / 1e4,
                       padded ? Tokens(cells.of(kind)) : tokensInView(kind, scenario.context),
                       padded ? cells.caches() : scenario.batch};
        line.bytes = token * line.layers * line.tokens.count() * line.caches;
        lines.push_back(line);
    }
    return lines;
}

} // namespace rigfit
