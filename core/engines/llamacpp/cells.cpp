#include "core/engines/llamacpp/cells.h"

#include "core/engines/llamacpp/settings.h"
#include "core/formats/family.h"

#include <algorithm>

namespace rigfit::llamacpp {

namespace {

constexpr Count cellPadding = 256;

std::optional<Attention> cacheShape(const Layer& layer, Count index, const LlamaCppQuirks& family, Tokens window)
{
    if (family.cachesEveryBlock)
        return layer.attention.value_or(Attention{});
    std::optional<Attention> attention = layer.predictsAhead ? std::nullopt : layer.attention;
    if (attention && family.ignoresWindow)
        attention->window = {};
    if (attention && family.windowPeriod > 0 && !window.isZero()) {
        const bool slides = (index + 1) % family.windowPeriod != 0;
        const Tokens size = family.fixedWindow.isZero() ? window : family.fixedWindow;
        attention->window = slides ? size : Tokens();
    }
    return attention;
}

} // namespace

std::vector<std::optional<Attention>> cacheShapes(const Model& model)
{
    const auto& quirks = familyNamed(model.family).llamaCpp;
    const Tokens window = widestWindow(model);
    std::vector<std::optional<Attention>> shapes;
    shapes.reserve(model.layers.size());
    for (const Layer& layer : model.layers)
        shapes.push_back(cacheShape(layer, std::ssize(shapes), quirks, window));
    return shapes;
}

Tokens widestWindow(const Model& model)
{
    Tokens widest;
    for (const Layer& layer : model.layers)
        widest = std::max(widest, layer.attention ? layer.attention->window : Tokens());
    return widest;
}

CacheCells::CacheCells(const Scenario& scenario, Tokens context)
    : m_sequencesPerCache(scenario.isOn(unifiedCache) ? scenario.batch : 1),
      m_caches(scenario.batch / m_sequencesPerCache),
      m_full(roundUp((context * m_sequencesPerCache).count(), cellPadding)), m_ubatch(scenario.tokens(microBatch)),
      m_fullWindows(scenario.isOn(fullWindowCache))
{
}

Count CacheCells::of(const CacheKind& kind) const
{
    if (!keepsOnlyWindowOf(kind))
        return m_full;
    const Tokens needed = kind.shape().window * m_sequencesPerCache + m_ubatch;
    return roundUp(std::min(m_full, needed.count()), cellPadding);
}

} // namespace rigfit::llamacpp
