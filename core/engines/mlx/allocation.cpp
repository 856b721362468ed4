#include "core/engines/mlx/allocation.h"

#include "core/engines/mlx/cache.h"
#include "core/engines/mlx/settings.h"
#include "core/formats/family.h"

#include <algorithm>
#include <array>

namespace rigfit::mlx {

namespace {

/// Fitted to the published peaks in docs/accuracy.md. Those models are narrow, so a wide one gets what its
/// feed-forward block and a few copies of the residual take.
Bytes activationBytes(const SizedModel& sized, Tokens step)
{
    constexpr Bytes fixed{256'000'000};
    constexpr Bytes leastPerToken{240'000};
    constexpr Bytes recurrentPerToken{400'000};
    const Activations& widths = sized.activations;
    const Bytes byWidth = Bytes(2) * (3 * std::max(widths.feedForward, widths.routed) + 8 * widths.hidden);
    const Bytes recurrent = widths.convolutionState > 0 ? recurrentPerToken : Bytes();
    return fixed + (std::max(leastPerToken, byWidth) + recurrent) * step.count();
}

/// Metal's maxBufferLength, which does not follow a raised wired limit.
Bytes largestBuffer(const Rig& rig)
{
    return rig.hasOneMemory() ? metalLimit(rig.gpus.front().size, rig.olderMacOs).scaled(0.75) : limits::memory;
}

/// Whether a layer's attention scores are stored, for want of a fused kernel.
bool storesScores(const Scenario& scenario, const SizedModel& sized, const CacheKind& kind)
{
    constexpr auto fusedSizes = std::to_array<Count>({64, 72, 80, 96, 128});
    const Attention& shape = kind.shape();
    return isQuantized(cacheTypesOf(scenario).keys) || shape.keyDim != shape.valueDim ||
           std::ranges::count(fusedSizes, shape.keyDim) == 0 || familyNamed(sized.model->family).mlx.ownAttention;
}

Prefill prefillOf(const Scenario& scenario, const SizedModel& sized, Tokens context)
{
    const Tokens step = std::min(scenario.tokens(prefillStep), context);
    Prefill prefill{
        .step = step, .activations = activationBytes(sized, step), .bufferLimit = largestBuffer(scenario.rig)};
    for (std::size_t index = 0; index < sized.cacheKinds.size(); ++index) {
        const CacheKind& kind = sized.cacheKinds[index];
        const Tokens attended = kind.slides() ? std::min(context, kind.shape().window + step - Tokens(1)) : context;
        if (kind.slides() && kind.ownsCache()) {
            const Count layers = sized.layerSums.cachesOfKind(index);
            prefill.windows +=
                kind.bytesPerToken(cacheTypesOf(scenario)) * layers * (attended - kind.tokensInView(context)).count();
        }
        if (!storesScores(scenario, sized, kind))
            continue;
        Prefill candidate = prefill;
        candidate.heads = kind.shape().heads;
        candidate.attended = attended + Tokens(kind.entriesFor(context));
        candidate.scoreArrays = kind.isLatent() ? 2 : 1; // those of the rotary part are passed in as the mask
        if (candidate.scores() > prefill.scores())
            prefill = candidate;
    }
    return prefill;
}

Usage weightsAndCache(const Scenario& scenario, const SizedModel& sized, const Layout& layout, Tokens context)
{
    const auto ofLayer = [&](const CacheKind& kind) {
        const CacheTypes types = cacheTypesOf(scenario);
        return kind.bytesPerToken(types) * cachedTokens(kind, context).count() +
               kind.bytesPerEntry(types) * kind.entriesFor(context);
    };
    const auto memoryFor = [&](const Holding& holding) {
        // A convolution's state is 16 bits wide, and the rest 32.
        const Bytes saved = Bytes(2) * sized.activations.convolutionState * holding.recurrentLayers;
        return Memory{.weights = holding.weights(),
                      .kv = sumOverCaches(sized, holding, ofLayer) * scenario.batch,
                      .state = (holding.state - saved) * scenario.batch};
    };
    Usage usage{.host = memoryFor(layout.host)};
    std::ranges::transform(layout.stages, std::back_inserter(usage.gpus), memoryFor, &Stage::holding);
    return usage;
}

} // namespace

Usage usageOf(const Scenario& scenario, const Layout& layout, Tokens context)
{
    Usage usage = weightsAndCache(scenario, *scenario.sized, layout, context);
    Prefill prefill = prefillOf(scenario, *scenario.sized, context);
    if (const SizedPtr& draft = scenario.draft) {
        addDraft(weightsAndCache(scenario, *draft, layOut(*draft, {.shares = sharesOfGpus(scenario.rig)}), context),
                 usage);
        // The two read the prompt one after the other.
        prefill = std::ranges::max(prefill, prefillOf(scenario, *draft, context), {}, &Prefill::total);
    }
    usage.prefill = prefill;
    usage.overheadRule = OverheadRule::PrefillScratch;
    Memory& memory = usage.working().front();
    memory.overhead = memory.compute = prefill.total();
    if (scenario.model().typed)
        usage.overheadRule = raiseToRuleOfThumb(memory);
    judge(scenario, usage, true);
    if (prefill.exceedsBufferLimit())
        usage.verdict = Verdict::TooBig;
    return usage;
}

} // namespace rigfit::mlx
