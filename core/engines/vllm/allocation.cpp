#include "core/engines/vllm/allocation.h"

#include "core/engine/commonsettings.h"
#include "core/engines/vllm/paging.h"
#include "core/engines/vllm/settings.h"
#include "core/engines/vllm/support.h"

#include <algorithm>
#include <cmath>

namespace rigfit::vllm {

// The constants are fitted to vLLM's start-up logs; docs/method.md lists them with their evidence.
namespace {

Bytes gibibytesOf(double count)
{
    return gibibytes(1).scaled(count);
}

/// Replicas of a mixture cut its experts among them, and copy only the rest.
Bytes loadedWeights(const SizedModel& sized, const Holding& holding, Count copies)
{
    constexpr double mxfp4Padding = 1.07; // its kernels round the experts' sides up
    return (holding.weights() - holding.experts.bytes + holding.experts.bytes / copies)
        .scaled(sized.quant.name == "MXFP4" && sized.hasExperts() ? mxfp4Padding : 1);
}

/// The larger of a forward pass over a full batch of tokens, and sampling for every sequence at once.
Bytes activationPeak(const Scenario& scenario, Count sequences, Count shares)
{
    const SizedModel& sized = *scenario.sized;
    const Activations& widths = sized.activations;
    const Count tokens = batchedTokens(scenario, sequences).count();
    const Count feedForward = std::max(widths.feedForward, widths.routed) / shares;
    const Bytes forward = (Bytes(6) * feedForward + Bytes(8) * widths.hidden) * tokens;
    const Bytes sampling = Bytes(14) * sized.model->vocabulary * sequences + Bytes(2 * widths.hidden + 16'384) * tokens;
    const Bytes expertWorkspace = sized.hasExperts() ? Bytes(48 * Count{1024}) * tokens : Bytes();
    return std::max(forward, sampling) + expertWorkspace;
}

bool isDataCenter(const Scenario& scenario)
{
    return scenario.rig.gpus.front().device->deviceClass == DeviceClass::DataCenter;
}

Bytes nonTorchMemory(const Scenario& scenario, Count shares)
{
    if (scenario.rig.activeBackend() == Backend::Rocm)
        return gibibytesOf(2.8);
    if (!isDataCenter(scenario))
        return gibibytesOf(shares > 1 ? 0.5 : 0.15);
    return gibibytesOf(shares > 1 ? 2.1 : 0.25);
}

Bytes graphMemory(const Scenario& scenario, const Holding& holding)
{
    const double layers = real(holding.layers);
    const double dense = isDataCenter(scenario) ? 0.4 + 0.015 * layers : 0.005 * layers;
    return gibibytesOf(dense + (holding.expertLayers > 0 ? 0.3 : 0));
}

/// vLLM refuses to start unless its whole share is free, and the CUDA context comes before that.
double workableUtilization(const Scenario& scenario, const Layout& layout)
{
    double share = scenario.number(utilization);
    for (Count gpu = 0; gpu < layout.gpusInUse(); ++gpu) {
        const double free =
            (scenario.rig.usable(gpu) - assumed::runtimeContext).real() / scenario.rig.allocatable(gpu).real();
        share = std::min(share, std::max(std::floor(free * 100) / 100, 0.0));
    }
    return share;
}

OverheadRule addOverhead(const Scenario& scenario, const Stage& stage, Count sequences, Memory& each)
{
    if (scenario.isGiven(common::overhead)) {
        each.overhead = scenario.size(common::overhead);
        return OverheadRule::Given;
    }
    each.compute = activationPeak(scenario, sequences, stage.gpus);
    each.overhead = each.compute + nonTorchMemory(scenario, gpusUsed(scenario)) + graphMemory(scenario, stage.holding);
    return scenario.model().typed ? raiseToRuleOfThumb(each) : OverheadRule::ActivationsAndGraphs;
}

/// What each GPU of one stage holds.
struct StageUsage {
    Memory each;
    Bytes outsidePool;
    Bytes perSequence;
    Bytes statePages; ///< of one block; 0 with no recurrent state
    OverheadRule rule = OverheadRule::Given;
};

/// Checkpoints in 4 bits mostly leave these blocks at 16.
Bytes predictorWeights(const SizedModel& sized, Count copies)
{
    const double bits = sized.bitsPerWeight();
    const Bytes weights = sized.predictor.dense + sized.predictor.experts / copies;
    return bits < 7 && !sized.predictor.isInFile ? weights.scaled(16 / bits) : weights;
}

/// With the attention of the next-token blocks, which is paged as the model's own.
Stage withPredictorCache(const SizedModel& sized, Stage stage)
{
    const auto kind = std::ranges::find(sized.cacheKinds, sized.predictor.cache);
    if (kind != sized.cacheKinds.end())
        stage.holding.cacheLayers[kind - sized.cacheKinds.begin()] += sized.predictor.blocks;
    return stage;
}

StageUsage usageOfStage(const Scenario& scenario, const Layout& layout, const Stage& stage, Tokens context,
                        Count sequences)
{
    const SizedModel& sized = *scenario.sized;
    const CacheTypes types = cacheTypesOf(scenario);
    // Asynchronous scheduling has two batches in flight, and a pipeline one for each stage.
    const Tokens inFlight = batchedTokens(scenario, sequences) * std::max<Count>(std::ssize(layout.stages), 2);
    const Count drafted = common::speculates(scenario) ? scenario.count(common::draftTokens) : 0;
    const Count batch = batchOfReplica(scenario);
    const bool isLast = &stage == &layout.stages.back();
    const auto predicting =
        isLast && scenario.isOn(common::mtp) ? std::optional(withPredictorCache(sized, stage)) : std::nullopt;
    const Paging paging(sized, predicting ? *predicting : stage, types);

    StageUsage usage{.each = paging.ofSequence(context, inFlight, drafted), .statePages = paging.stateBlock()};
    Memory& each = usage.each;
    usage.perSequence = each.cache();
    each.kv = each.kv * batch;
    each.state = each.state * batch;
    each.weights = (loadedWeights(sized, stage.holding, layout.replicas) + sized.tower) / stage.gpus;
    usage.rule = addOverhead(scenario, stage, sequences, each);
    if (predicting)
        each.draft = predictorWeights(sized, layout.replicas) / stage.gpus;
    Bytes draftCache;
    if (isLast && scenario.draft) {
        const Stage draft = layOut(*scenario.draft, {.shares = {1}, .gpusPerStage = stage.gpus}).stages.front();
        each.draft = loadedWeights(*scenario.draft, draft.holding, 1) / stage.gpus;
        draftCache = Paging(*scenario.draft, draft, types).ofSequence(context, inFlight, drafted).cache();
    }
    usage.outsidePool = each.weightsAndOverhead() + each.draft;
    usage.perSequence += draftCache;
    each.draft += draftCache * batch;
    return usage;
}

/// Every stage takes as many blocks as the one that has the fewest.
void narrowPool(Pool& pool, const StageUsage& stage, std::size_t gpu, Bytes budget)
{
    const Bytes bytes = std::max(budget - stage.outsidePool, Bytes());
    if (const double held = bytes.real() / std::max(stage.perSequence.real(), 1.0); held < pool.sequences) {
        pool.bytes = bytes;
        pool.perSequence = stage.perSequence;
        pool.sequences = held;
        pool.gpu = gpu;
    }
    if (!stage.statePages.isZero()) {
        const Count blocks = bytes.count() / stage.statePages.count();
        pool.stateBlocks = std::min(pool.stateBlocks.value_or(blocks), blocks);
    }
}

Usage usageWith(const Scenario& scenario, const Layout& layout, Tokens context, Count sequences)
{
    Pool pool{.sequences = std::numeric_limits<double>::infinity(),
              .maxSequences = sequences,
              .utilization = workableUtilization(scenario, layout)};
    Usage usage{.gpus = std::vector<Memory>(scenario.rig.gpus.size()), .host = {.usable = scenario.rig.usableRam()}};
    const auto budgetOf = [&](std::size_t gpu) { return scenario.rig.allocatable(gpu).scaled(pool.utilization); };
    for (const Stage& stage : layout.stages) {
        const StageUsage held = usageOfStage(scenario, layout, stage, context, sequences);
        usage.overheadRule = held.rule;
        for (std::size_t gpu = 0; gpu < usage.gpus.size(); ++gpu) {
            if (layout.stageOn(gpu) == &stage) {
                usage.gpus[gpu] = held.each;
                narrowPool(pool, held, gpu, budgetOf(gpu));
            }
        }
    }
    for (std::size_t gpu = 0; gpu < usage.gpus.size(); ++gpu)
        usage.gpus[gpu].usable = budgetOf(gpu);
    usage.findFullest();

    usage.running = std::min(scenario.batch, sequences * layout.replicas);
    if (layout.replicas > 1 && pool.sequences >= 1)
        pool.sequences = std::floor(pool.sequences) * real(layout.replicas);
    if (pool.sequences < 1 || !pool.hasBlocksToStart()) {
        usage.verdict = Verdict::TooBig;
    } else {
        usage.running = static_cast<Count>(std::min(pool.sequences, real(usage.running)));
        usage.verdict = usage.running < scenario.batch ? Verdict::Tight : Verdict::Fits;
    }
    usage.pool = pool;
    return usage;
}

} // namespace

Usage usageOf(const Scenario& scenario, const Layout& layout, Tokens context)
{
    Usage usage = usageWith(scenario, layout, context, scenario.count(maxSequences));
    if (const Pool& pool = *usage.pool;
        !scenario.isGiven(maxSequences) && !pool.hasBlocksToStart() && pool.stateBlocks > 0)
        return usageWith(scenario, layout, context, *pool.stateBlocks);
    return usage;
}

} // namespace rigfit::vllm
