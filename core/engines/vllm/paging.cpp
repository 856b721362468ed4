#include "core/engines/vllm/paging.h"

#include <algorithm>

namespace rigfit::vllm {

namespace {

constexpr Count usualBlockTokens = 16;

/// Layers are dealt into groups of one size, and a type of layer that does not fill its last group pays for the rest
/// (vLLM, docs/design/hybrid_kv_cache_manager.md).
Count groupSize(const SizedModel& sized, const Holding& holding)
{
    std::vector<Count> counts{holding.recurrentLayers};
    for (std::size_t index = 0; index < sized.cacheKinds.size(); ++index)
        counts.push_back(sized.cacheKinds[index].ownsCache() ? holding.cacheLayers[index] : 0);
    std::erase(counts, 0);
    if (counts.empty())
        return 1;
    const auto [fewest, most] = std::ranges::minmax(counts);
    return 2 * most < 3 * fewest ? most : fewest;
}

/// vLLM keeps a convolution's state at 16 bits, and the rest at 32.
Bytes stateOfLayer(const SizedModel& sized, const Holding& holding)
{
    return holding.state / holding.recurrentLayers - Bytes(2) * sized.activations.convolutionState;
}

} // namespace

Paging::Paging(const SizedModel& sized, const Stage& stage, CacheTypes types)
    : m_sized(sized), m_stage(stage), m_types(types), m_group(groupSize(sized, stage.holding)),
      m_blockTokens(usualBlockTokens)
{
    if (stage.holding.recurrentLayers == 0)
        return;
    // A block grows until a page of attention is as large as one layer's state, which then takes one page.
    m_statePage = std::max(stateOfLayer(sized, stage.holding) / stage.gpus, Bytes(1));
    if (!sized.cacheKinds.empty()) {
        const Bytes token = ofToken(sized.cacheKinds.front());
        m_blockTokens = roundUp(divideRoundingUp(m_statePage.count(), token.count()), usualBlockTokens);
        m_statePage = token * m_blockTokens;
    }
}

Memory Paging::ofSequence(Tokens context, Tokens inFlight, Count drafted) const
{
    const Holding& holding = m_stage.holding;
    // Prefix caching keeps a second page of state, and each drafted token needs one more.
    Memory blocks{.state = m_statePage * (2 + drafted) * roundUp(holding.recurrentLayers, m_group)};
    for (std::size_t index = 0; index < m_sized.cacheKinds.size(); ++index) {
        const CacheKind& kind = m_sized.cacheKinds[index];
        if (!kind.ownsCache())
            continue;
        Count tokens = roundUp(context.count(), m_blockTokens);

        if (kind.slides())
            tokens = roundUp(std::min(context, kind.shape().window - Tokens(1) + inFlight).count(), m_blockTokens) +
                     m_blockTokens;
        blocks.kv += ofToken(kind) * tokens * roundUp(holding.cacheLayers[index], m_group);
    }
    return blocks;
}

} // namespace rigfit::vllm
