#include "core/engines/llamacpp/allocation.h"

#include "core/engine/commonsettings.h"
#include "core/engines/llamacpp/cells.h"
#include "core/engines/llamacpp/placement.h"
#include "core/engines/llamacpp/settings.h"

#include <algorithm>
#include <type_traits>

namespace rigfit::llamacpp {

namespace {

/// The working memory for one micro-batch. Fitted to llama.cpp's own reservations; docs/method.md has the formulas.
class ComputeBuffer {
public:
    ComputeBuffer(const Scenario& scenario, const SizedModel& sized, const CacheCells& cells, CacheTypes types)
        : m_flashAttention(scenario.isOn(flashAttention)), m_sized(sized), m_cells(cells), m_types(types),
          m_tokens(std::min(cells.ubatch().count(), checkedProduct(cells.full(), cells.caches()))), m_masks(masks())
    {
    }

    Bytes onOneGpu() const
    {
        const Activations& widths = m_sized.activations;
        const Bytes held = perToken(m_masks + indexer() + 4 * widths.carried);
        const Count attention = 8 * (widths.hidden + widths.queries);
        if (!m_flashAttention)
            return held + perToken(std::max(widestStage(), attention + scores()));
        // Quantized keys are rotated, and so are the queries. Only latent ones are wide enough for that to count.
        const bool rotatesLatent =
            isQuantized(m_types.keys) && std::ranges::any_of(m_sized.cacheKinds, &CacheKind::isLatent);
        const Count rotated = rotatesLatent ? 8 * widths.hidden + 4 * widths.queries : 0;
        return held + std::max(perToken(widestStage()), perToken(attention + rotated) + dequantizedLayer());
    }

    /// With every layer on GPUs, llama.cpp pipelines them and keeps four copies of each one's inputs.
    Bytes pipelineCopies(bool isFirstGpu) const
    {
        return perToken(3 * m_masks + (isFirstGpu ? 12 : 28) * m_sized.activations.hidden);
    }

    /// The masks and inputs, which stay in RAM.
    Bytes inputs() const { return perToken(m_masks + 8 * m_sized.activations.hidden); }

private:
    Bytes perToken(Count bytes) const { return Bytes(bytes) * m_tokens; }

    template <typename Measure>
    auto largestOverKinds(Measure measure) const
    {
        std::invoke_result_t<Measure, const CacheKind&> largest{};
        for (const CacheKind& kind : m_sized.cacheKinds)
            largest = std::max(largest, measure(kind));
        return largest;
    }

    Count keysOf(const CacheKind& kind) const { return m_cells.of(kind) + m_cells.entriesOf(kind); }

    // These four are bytes for each token of the micro-batch.

    /// Each cache has a mask. A model that pools has no full cache, and copies the mask of its entries to pick some.
    Count masks() const
    {
        const Count window =
            largestOverKinds([&](const CacheKind& kind) { return kind.slides() ? m_cells.of(kind) : 0; });
        const Count entries = largestOverKinds([&](const CacheKind& kind) { return m_cells.entriesOf(kind); });
        return (m_flashAttention ? 2 : 4) * (window + (entries > 0 ? 2 * entries : m_cells.full()));
    }

    /// One kernel sums the index heads of latent attention. Any other indexer stores the scores of each head, twice.
    Count indexer() const
    {
        return largestOverKinds([&](const CacheKind& kind) -> Count {
            if (kind.shape().indexerDim == 0 || kind.pools())
                return 0;
            return kind.isLatent() ? 6 * m_cells.full() + 512 * Count{1024}
                                   : checkedProduct(8 * kind.indexerHeads(), m_cells.full());
        });
    }

    Count scores() const
    {
        return largestOverKinds([&](const CacheKind& kind) { return 4 * keysOf(kind) * kind.shape().heads; });
    }

    /// A gate, its up projection and their product are alive together, while a lone activation works in place.
    Count widestStage() const
    {
        const Activations& widths = m_sized.activations;
        const Count perUnit = widths.gated ? 12 : 4;
        const Count intoExperts = checkedProduct(perUnit, widths.routed) + 6 * widths.shared;
        const Count outOfExperts = checkedProduct(widths.gated ? 8 : 4, widths.routed) + 5 * widths.expertOutputs;
        return 12 * widths.hidden + std::max({perUnit * widths.feedForward, intoExperts, outOfExperts,
                                              10 * widths.queries, 24 * widths.recurrent});
    }

    /// Flash attention unpacks one layer of a quantized cache to f16.
    Bytes dequantizedLayer() const
    {
        return largestOverKinds(
            [&](const CacheKind& kind) { return kind.unpackedPerToken(m_types) * keysOf(kind) * m_cells.caches(); });
    }

    bool m_flashAttention;
    const SizedModel& m_sized;
    const CacheCells& m_cells;
    CacheTypes m_types;
    Count m_tokens;
    Count m_masks;
};

/// Without flash attention the values are stored transposed, and every layer's are as wide as the widest.
Count paddedValueWidth(const Scenario& scenario, const SizedModel& sized)
{
    Count widest = 0;
    for (const CacheKind& kind : scenario.isOn(flashAttention) ? std::span<const CacheKind>() : sized.cacheKinds)
        widest = std::max(widest, kind.valueElements());
    return widest;
}

/// One sequence's state, and one window of its window layers.
Bytes checkpointOf(const SizedModel& sized, const CacheCells& cells, CacheTypes types, Tokens context)
{
    Bytes checkpoint = sized.layerSums.state();
    for (std::size_t index = 0; index < sized.cacheKinds.size(); ++index) {
        if (const CacheKind& kind = sized.cacheKinds[index]; kind.ownsCache() && cells.keepsOnlyWindowOf(kind))
            checkpoint +=
                kind.bytesPerToken(types) * kind.tokensInView(context).count() * sized.layerSums.cachesOfKind(index);
    }
    return checkpoint;
}

/// Attention is cut in whole KV heads, but the rounding rotates from layer to layer.
Memory sliceOf(Memory whole, const Stage& stage, std::size_t gpu)
{
    for (Bytes* part : {&whole.weights, &whole.kv, &whole.state})
        *part = part->scaled(stage.sliceOf(static_cast<Count>(gpu - stage.firstGpu)));
    return whole;
}

/// The weights, state and cache of RAM, and of the whole stage that each GPU is a part of.
Usage usageOfHoldings(const Scenario& scenario, const SizedModel& sized, const Layout& layout, const CacheCells& cells,
                      CacheTypes types)
{
    // A recurrent layer keeps its state after each drafted token, to go back to.
    const Count states = scenario.batch * (scenario.isOn(common::mtp) ? 1 + scenario.count(common::draftTokens) : 1);
    Usage usage{.gpus = std::vector<Memory>(scenario.rig.gpus.size()), .overheadRule = OverheadRule::ComputeAndRuntime};
    const auto forEachMemory = [&](const auto& act) {
        act(usage.host, layout.host);
        for (const Stage& stage : layout.stages) {
            for (Memory& gpu : std::span(usage.gpus).subspan(stage.firstGpu, stage.gpus))
                act(gpu, stage.holding);
        }
    };
    forEachMemory([&](Memory& memory, const Holding& holding) {
        memory.weights = holding.weights();
        memory.state = holding.state * states;
    });
    const Count valueWidth = paddedValueWidth(scenario, sized);
    for (std::size_t index = 0; index < sized.cacheKinds.size(); ++index) {
        const CacheKind& kind = sized.cacheKinds[index];
        if (!kind.ownsCache())
            continue;
        const Bytes padding =
            valueWidth == 0 ? Bytes() : cacheRowBytes(types.values, valueWidth - kind.valueElements());
        const Bytes ofLayer = ((kind.bytesPerToken(types) + padding) * cells.of(kind) +
                               kind.bytesPerEntry(types) * cells.entriesOf(kind)) *
                              cells.caches();
        forEachMemory(
            [&](Memory& memory, const Holding& holding) { memory.kv += ofLayer * holding.cacheLayers[index]; });
    }
    return usage;
}

/// One model's share, without usable memory or a verdict.
Usage usageOfModel(const Scenario& scenario, const SizedModel& sized, const Layout& layout, Tokens context,
                   CacheTypes types)
{
    const CacheCells cells(scenario, *sized.model, context);
    Usage usage = usageOfHoldings(scenario, sized, layout, cells, types);
    const ComputeBuffer buffer(scenario, sized, cells, types);
    const Bytes compute = buffer.onOneGpu();
    const bool pipelined = layout.stages.size() > 1 && layout.gpusInUse() > 1 && layout.gpuLayers == slotCount(sized) &&
                           layout.cpuMoeLayers == 0;
    const Bytes runtime = scenario.rig.activeBackend() == Backend::Metal ? Bytes() : assumed::runtimeContext;
    for (std::size_t index = 0; index < usage.gpus.size(); ++index) {
        const Stage& stage = *layout.stageOn(index);
        const bool isFirst = index == 0;
        Memory& gpu = usage.gpus[index];
        if (stage.gpus > 1)
            gpu = sliceOf(gpu, stage, index);
        if (stage.holding.heldSlots > 0)
            gpu.compute = compute + (pipelined ? buffer.pipelineCopies(isFirst) : Bytes());
        // A prompt is processed on the first GPU, to which each tensor in RAM is copied in turn.
        const Count atOnce = layout.cpuMoeLayers > 0 && sized.activations.alternatingLayers ? 2 : 1;
        const Bytes copied = std::max(layout.host.dense.largestTensor, layout.host.experts.largestTensor * atOnce);
        if (isFirst && layout.readsRam())
            gpu.compute = std::max(compute, compute.scaled(0.75) + copied);
        gpu.overhead = gpu.compute + runtime;
    }

    usage.host.compute = layout.stages.empty() ? compute : buffer.inputs();
    usage.host.checkpoints = checkpointOf(sized, cells, types, context) * checkpointsPerSlot * scenario.batch;
    const Bytes logits = Bytes(4) * sized.model->vocabulary * scenario.batch;
    usage.host.overhead = usage.host.compute + usage.host.checkpoints + logits;
    return usage;
}

/// The blocks lie after the last layer, and run in a second context with an f16 cache and a compute buffer of its own.
void addPredictor(const Scenario& scenario, const Layout& layout, Tokens context, Usage& usage)
{
    const SizedModel& sized = *scenario.sized;
    const Predictor& predictor = sized.predictor;
    const CacheCells cells(scenario, *sized.model, context);
    Memory blocks{.weights = predictor.weights()};
    if (const auto& kind = predictor.cache)
        blocks.kv = kind->bytesPerToken({}) * cells.of(*kind) * cells.caches() * predictor.blocks;
    if (layout.cpuMoeLayers > sized.model->loadedLayers()) {
        blocks.weights = predictor.dense;
        usage.host.draft += predictor.experts;
    }
    const Bytes compute = ComputeBuffer(scenario, sized, cells, {}).onOneGpu();
    const Stage* stage = layout.lastStage();
    if (!stage) {
        usage.host.draft += blocks.used() + compute;
        return;
    }
    for (std::size_t gpu = stage->firstGpu; gpu < stage->firstGpu + stage->gpus; ++gpu)
        usage.gpus[gpu].draft += sliceOf(blocks, *stage, gpu).used() + compute;
}

} // namespace

Usage usageOf(const Scenario& scenario, const Layout& layout, Tokens context)
{
    Usage usage = usageOfModel(scenario, *scenario.sized, layout, context, scenario.cache);
    if (scenario.model().typed) {
        for (Memory& memory : usage.working())
            usage.overheadRule = raiseToRuleOfThumb(memory);
    }
    // A draft model takes the main one's -ts, but not its -ctk and -ctv.
    if (const SizedPtr& draft = scenario.draft) {
        const bool byTensor = layout.tensorParallel() > 1;
        const Placement placement{.split = byTensor ? givenSplit(scenario) : layout.slotsByStage(),
                                  .byTensor = byTensor};
        addDraft(usageOfModel(scenario, *draft, layoutFor(scenario.rig, *draft, placement), context, {}), usage);
    }
    if (scenario.isOn(common::mtp))
        addPredictor(scenario, layout, context, usage);
    judge(scenario, usage, scenario.isOn(flashAttention));
    return usage;
}

bool attendsOnCpu(const Scenario& scenario)
{
    // ggml/src/ggml-cuda/fattn.cu builds flash attention for these pairs only, unless told otherwise.
    const auto [keys, values] = scenario.cache;
    const bool hasKernel = keys == values && (keys <= CacheType::Q8_0 || keys == CacheType::Q4_0);
    return !hasKernel && scenario.isOn(flashAttention) && !scenario.rig.gpus.empty() &&
           scenario.rig.activeBackend() <= Backend::Rocm;
}

} // namespace rigfit::llamacpp
