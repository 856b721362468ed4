#include "core/engine/llamacpp.h"

#include "core/engine/cache.h"

#include <algorithm>

namespace rigfit {
namespace {

constexpr Count cellPadding = 256;

/// The working memory for one micro-batch. Fitted to llama.cpp's own reservations; docs/method.md has the formulas.
class ComputeBuffer {
public:
    ComputeBuffer(const Scenario& scenario, const SizedModel& sized, const CacheCells& cells, CacheTypes types)
        : m_scenario(scenario), m_sized(sized), m_cells(cells), m_types(types),
          m_tokens(std::min(scenario.activeMicroBatch().count(), checkedProduct(cells.full(), cells.caches())))
    {
    }

    Bytes onOneGpu() const
    {
        const Activations& widths = m_sized.activations;
        const Count cells = m_cells.full();
        const Count layer =
            16 * widths.hidden + std::max({checkedProduct(12, std::max(widths.feedForward, widths.routed)),
                                           10 * widths.queries, 8 * m_sized.model->activeExperts * widths.hidden});
        const Count attention = 8 * (widths.hidden + widths.queries);
        const Bytes indexer = widths.sparseAttention ? perToken(6 * cells + 512 * Count{1024}) : Bytes();
        if (!m_scenario.flashAttention)
            return indexer + perToken(4 * cells) + perToken(std::max(layer, 4 * cells * widths.heads + attention));
        return indexer + perToken(2 * cells) + std::max(perToken(layer), perToken(attention) + dequantizedLayer());
    }

    /// With every layer on GPUs, llama.cpp pipelines them and keeps four copies of each one's inputs.
    Bytes pipelineCopies(bool isFirstGpu) const
    {
        return perToken(6 * m_cells.full() + (isFirstGpu ? 12 : 28) * m_sized.activations.hidden);
    }

    /// The masks and inputs, which stay in RAM.
    Bytes inputs() const
    {
        Count windowCells = 0;
        for (const Attention& kind : m_sized.cacheKinds)
            windowCells = std::max(windowCells, kind.window.isZero() ? 0 : m_cells.of(kind));
        return perToken((m_scenario.flashAttention ? 2 : 4) * (m_cells.full() + windowCells) +
                        8 * m_sized.activations.hidden);
    }

private:
    Bytes perToken(Count bytes) const { return Bytes(bytes) * m_tokens; }

    /// Flash attention unpacks one layer of a quantized cache to f16.
    Bytes dequantizedLayer() const
    {
        Bytes largest;
        for (const Attention& kind : m_sized.cacheKinds) {
            const Count valueDim = kind.isLatent() ? kind.keyDim : kind.valueDim; // a view of the keys, unpacked again
            const Count width =
                (isQuantized(m_types.keys) ? kind.keyDim : 0) + (isQuantized(m_types.values) ? valueDim : 0);
            largest = std::max(largest, Bytes(2 * kind.kvHeads * width) * m_cells.of(kind) * m_cells.caches());
        }
        return largest;
    }

    const Scenario& m_scenario;
    const SizedModel& m_sized;
    const CacheCells& m_cells;
    CacheTypes m_types;
    Count m_tokens;
};

/// Without flash attention the values are stored transposed, and every layer's are as wide as the widest.
Count paddedValueWidth(const Scenario& scenario, const SizedModel& sized)
{
    Count widest = 0;
    for (const Attention& kind : sized.cacheKinds)
        widest = std::max(widest, kind.kvHeads * kind.valueDim);
    return scenario.flashAttention ? 0 : widest;
}

} // namespace

CacheCells::CacheCells(const Scenario& scenario, Tokens context)
    : m_scenario(scenario), m_caches(scenario.unifiedCache ? 1 : scenario.batch),
      m_full(roundUp((scenario.unifiedCache ? context * scenario.batch : context).count(), cellPadding))
{
}

Count CacheCells::of(const Attention& kind) const
{
    if (kind.window.isZero() || m_scenario.fullWindowCache)
        return m_full;
    const Tokens needed =
        kind.window * (m_scenario.unifiedCache ? m_scenario.batch : 1) + m_scenario.activeMicroBatch();
    return roundUp(std::min(m_full, needed.count()), cellPadding);
}

Usage allocateLlamaCpp(const Scenario& scenario, const SizedModel& sized, const Layout& layout, Tokens context,
                       bool isDraft)
{
    const CacheCells cells(scenario, context);
    // A draft model's cache does not follow -ctk and -ctv.
    const CacheTypes types = isDraft ? CacheTypes() : scenario.activeCache();
    const Count valueWidth = paddedValueWidth(scenario, sized);
    const auto cacheOfLayer = [&](const Attention& kind) {
        const Count padding = std::max<Count>(valueWidth - kind.kvHeads * kind.valueDim, 0);
        return (bytesPerToken(kind, types) + cacheRowBytes(types.values, padding)) * cells.of(kind);
    };
    const auto memoryFor = [&](const Holding& holding) {
        return Memory{.weights = holding.weights(),
                      .kv = sumOverCaches(sized, holding, cacheOfLayer) * cells.caches(),
                      .state = holding.state * scenario.batch};
    };

    const ComputeBuffer buffer(scenario, sized, cells, types);
    const Bytes compute = buffer.onOneGpu();
    const bool pipelined = layout.gpusInUse() > 1 && layout.gpuLayers == slotCount(sized) && layout.cpuMoeLayers == 0;
    const Bytes runtime = scenario.rig.activeBackend() == Backend::Metal ? Bytes() : assumed::runtimeContext;

    Usage usage{.host = memoryFor(layout.host)};
    usage.gpus.reserve(layout.gpus.size());
    for (const Holding& holding : layout.gpus) {
        const bool isFirst = usage.gpus.empty();
        Memory& gpu = usage.gpus.emplace_back(memoryFor(holding));
        if (holding.heldSlots > 0)
            gpu.compute = compute + (pipelined ? buffer.pipelineCopies(isFirst) : Bytes());
        // A prompt is processed on the first GPU, to which each tensor in RAM is copied in turn.
        const Count atOnce = layout.cpuMoeLayers > 0 && sized.activations.alternatingLayers ? 2 : 1;
        const Bytes copied = std::max(layout.host.dense.largestTensor, layout.host.experts.largestTensor * atOnce);
        if (isFirst && layout.readsRam())
            gpu.compute = std::max(compute, compute.scaled(0.75) + copied);
        gpu.overhead = gpu.compute + runtime;
    }
    usage.host.compute = layout.gpus.empty() ? compute : buffer.inputs();
    const auto checkpointOf = [&](const Holding& holding) {
        return holding.state + sumOverCaches(sized, holding, [&](const Attention& kind) {
                   const bool slides = !kind.window.isZero() && !scenario.fullWindowCache;
                   return slides ? bytesPerToken(kind, types) * tokensInView(kind, context).count() : Bytes();
               });
    };
    Bytes checkpoint = checkpointOf(layout.host);
    for (const Holding& holding : layout.gpus)
        checkpoint += checkpointOf(holding);
    usage.host.checkpoints = checkpoint * checkpointsPerSlot * scenario.batch;
    const Bytes logits = Bytes(4) * sized.model->vocabulary * scenario.batch;
    usage.host.overhead = usage.host.compute + usage.host.checkpoints + logits;
    return usage;
}

bool attendsOnCpu(const Scenario& scenario)
{
    // ggml/src/ggml-cuda/fattn.cu builds flash attention for these pairs only, unless told otherwise.
    const bool hasKernel = scenario.keyCache == scenario.valueCache &&
                           (scenario.keyCache <= CacheType::Q8_0 || scenario.keyCache == CacheType::Q4_0);
    return !hasKernel && scenario.engine() == Engine::LlamaCpp && scenario.flashAttention &&
           !scenario.rig.gpus.empty() && scenario.rig.activeBackend() <= Backend::Rocm;
}

} // namespace rigfit
