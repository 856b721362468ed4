#include "core/engines/vllm/paging.h"

#include "core/formats/recurrentstate.h"

#include <algorithm>

namespace rigfit::vllm {

namespace {

/// Layers are dealt into groups of one size, and a type of layer that does not fill its last group pays for the rest
/// (vLLM, docs/design/hybrid_kv_cache_manager.md).
Count groupSize(const SizedModel& sized, const Holding& holding)
{
    // Layers that all see the whole context share one group, whatever their widths.
    if (holding.recurrentLayers == 0 && std::ranges::none_of(sized.cacheKinds, &CacheKind::slides))
        return 1;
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

bool poolsTokens(const SizedModel& sized)
{
    return std::ranges::any_of(sized.cacheKinds, &CacheKind::pools);
}

/// Blocks of a window that is being filled, and one more, since it need not start where a block does.
Count windowTokens(Tokens window, Tokens context, Tokens inFlight, Count blockTokens)
{
    return roundUp(std::min(context, window - Tokens(1) + inFlight).count(), blockTokens) + blockTokens;
}

/// One layer of DeepSeek V4 (vllm/models/deepseek_v4). A key is fp8 but for 64 rotary elements, with a scale for each
/// 64. Tokens that wait to be pooled are paged like a window, in f32.
Bytes ofPoolingLayer(const CacheKind& kind, Tokens context, Tokens inFlight)
{
    constexpr Count blockTokens = 256;
    constexpr Count windowBlockTokens = 64;
    constexpr Count rotary = 64;
    const Attention& shape = kind.shape();
    const Bytes key(shape.keyDim + rotary + shape.keyDim / 64);
    const Bytes window = key * windowTokens(shape.window, context, inFlight, windowBlockTokens);
    if (!kind.pools())
        return window;
    const Bytes indexKey(shape.indexerDim + 4 * divideRoundingUp(shape.indexerDim, 128));
    const Count overlap = recurrentState::poolingOverlap(shape.compression);
    const Bytes waiting = bytesOf(BlockType::F32, 2 * overlap * (shape.keyDim + shape.indexerDim));
    return window + (key + indexKey) * kind.entriesFor(Tokens(roundUp(context.count(), blockTokens))) +
           waiting * windowTokens(Tokens(overlap * shape.compression), context, inFlight, 8 / overlap);
}

} // namespace

Paging::Paging(const SizedModel& sized, const Stage& stage, CacheTypes types)
    : m_sized(sized), m_stage(stage), m_types(types), m_group(groupSize(sized, stage.holding))
{
    if (stage.holding.recurrentLayers == 0 || poolsTokens(sized))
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
    if (poolsTokens(m_sized))
        return {.kv = sumOverCaches(m_sized, holding,
                                    [&](const CacheKind& kind) { return ofPoolingLayer(kind, context, inFlight); })};
    // Prefix caching keeps a second page of state, and each drafted token needs one more.
    Memory blocks{.state = m_statePage * (2 + drafted) * roundUp(holding.recurrentLayers, m_group)};
    for (std::size_t index = 0; index < m_sized.cacheKinds.size(); ++index) {
        const CacheKind& kind = m_sized.cacheKinds[index];
        if (!kind.ownsCache())
            continue;
        const Count tokens = kind.slides() ? windowTokens(kind.shape().window, context, inFlight, m_blockTokens)
                                           : roundUp(context.count(), m_blockTokens);
        blocks.kv += ofToken(kind) * tokens * roundUp(holding.cacheLayers[index], m_group);
    }
    return blocks;
}

} // namespace rigfit::vllm
