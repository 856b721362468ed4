#include "core/engines/llamacpp/cells.h"

#include "core/engines/llamacpp/settings.h"
#include "core/formats/family.h"

#include <algorithm>
#include <utility>

namespace rigfit::llamacpp {

namespace {

constexpr Count cellPadding = 256;

std::optional<Attention> cacheShape(const Layer& layer, Count index, const LlamaCppQuirks& family, Tokens window)
{
    if (family.cachesEveryBlock && (layer.predictsAhead || !layer.attention))
        return layer.attention.value_or(Attention{});
    std::optional<Attention> attention = layer.predictsAhead ? std::nullopt : layer.attention;
    if (attention && family.cachesIndexValues)
        attention->indexerValueDim = attention->indexerDim;
    if (attention && family.ignoresWindow)
        attention->window = {};
    if (attention && family.windowPeriod > 0 && !window.isZero()) {
        const Tokens size = family.fixedWindow.isZero() ? window : family.fixedWindow;
        attention->window = family.slides(index, family.windowPeriod) ? size : Tokens();
    }
    return attention;
}

} // namespace

std::vector<std::optional<Attention>> cacheShapes(const Model& model)
{
    LlamaCppQuirks quirks = familyNamed(model.family).llamaCpp;
    if (quirks.slidesOnlyAtLayers > 0 && quirks.slidesOnlyAtLayers != model.loadedLayers())
        quirks.ignoresWindow = true;
    const Tokens window = quirks.ignoresWindow ? Tokens() : widestWindow(model);
    std::vector<std::optional<Attention>> shapes;
    const Count layers = std::ssize(model.layers);
    shapes.reserve(layers * model.passes);
    for (Count slot = 0; slot < layers * model.passes; ++slot)
        shapes.push_back(cacheShape(model.layers[slot % layers], slot % layers, quirks, window));
    return shapes;
}

Tokens widestWindow(const Model& model)
{
    Tokens widest;
    for (const Layer& layer : model.layers)
        widest = std::max(widest, layer.attention ? layer.attention->window : Tokens());
    return widest;
}

CacheCells::CacheCells(const Scenario& scenario, const Model& model, Tokens context)
    : m_sequencesPerCache(sharersOf(scenario)), m_caches(scenario.batch / m_sequencesPerCache),
      m_full(roundUp((context * m_sequencesPerCache).count(), cellPadding)), m_ubatch(scenario.tokens(microBatch)),
      m_fullWindows(scenario.isOn(fullWindowCache))
{
    if (m_sequencesPerCache > 1 && familyNamed(model.family).llamaCpp.neverUnifies)
        std::swap(m_sequencesPerCache, m_caches);
}

Count CacheCells::entriesOf(const CacheKind& kind) const
{
    return roundUp(kind.entriesFor(Tokens(m_full)), cellPadding);
}

Count CacheCells::of(const CacheKind& kind) const
{
    if (!keepsOnlyWindowOf(kind))
        return m_full;
    const Tokens needed = kind.shape().window * m_sequencesPerCache + m_ubatch;
    return roundUp(std::min(m_full, needed.count()), cellPadding);
}

} // namespace rigfit::llamacpp
