#include "core/engine/holding.h"

namespace rigfit {
namespace {

WeightGroup grownSince(const WeightGroup& earlier, const WeightGroup& later)
{
    return {later.bytes - earlier.bytes, earlier.bytes.isZero() ? later.largestTensor : Bytes(),
            later.readBytes - earlier.readBytes, later.readParameters - earlier.readParameters};
}

} // namespace

LayerSums::LayerSums(std::span<const SizedLayer> layers, std::size_t cacheKinds)
    : m_cacheKinds(cacheKinds), m_cachesOfFirst((layers.size() + 1) * cacheKinds)
{
    m_ofFirst.reserve(layers.size() + 1);
    Sums sums = m_ofFirst.emplace_back();
    for (const SizedLayer& layer : layers) {
        const std::size_t row = m_ofFirst.size() * cacheKinds;
        for (std::size_t kind = 0; kind < cacheKinds; ++kind)
            m_cachesOfFirst[row + kind] =
                m_cachesOfFirst[row - cacheKinds + kind] + (layer.cacheKind == kind ? layer.runs : 0);
        sums.dense += layer.dense;
        sums.experts += layer.experts;
        sums.state += layer.state;
        sums.layers += layer.loaded ? 1 : 0;
        sums.layerRuns += layer.loaded ? layer.runs : 0;
        sums.expertLayers += layer.experts.readBytes > 0 ? layer.runs : 0;
        sums.recurrentLayers += layer.state.isZero() ? 0 : layer.runs;
        m_ofFirst.push_back(sums);
    }
}

Holding LayerSums::holding(LayerRange allButExperts, LayerRange experts) const
{
    if (allButExperts.first == allButExperts.end && experts.first == experts.end)
        return {.cacheLayers = CountsByKind(m_cacheKinds)};
    const Sums& first = m_ofFirst[allButExperts.first];
    const Sums& end = m_ofFirst[allButExperts.end];
    const Sums& expertsFirst = m_ofFirst[experts.first];
    const Sums& expertsEnd = m_ofFirst[experts.end];
    Holding held{.dense = grownSince(first.dense, end.dense),
                 .experts = grownSince(expertsFirst.experts, expertsEnd.experts),
                 .state = end.state - first.state,
                 .cacheLayers = CountsByKind(m_cacheKinds),
                 .heldSlots = allButExperts.end - allButExperts.first,
                 .layers = end.layers - first.layers,
                 .layerRuns = end.layerRuns - first.layerRuns,
                 .expertLayers = expertsEnd.expertLayers - expertsFirst.expertLayers,
                 .recurrentLayers = end.recurrentLayers - first.recurrentLayers};
    for (std::size_t kind = 0; kind < m_cacheKinds; ++kind)
        held.cacheLayers[kind] = m_cachesOfFirst[allButExperts.end * m_cacheKinds + kind] -
                                 m_cachesOfFirst[allButExperts.first * m_cacheKinds + kind];
    return held;
}

} // namespace rigfit
