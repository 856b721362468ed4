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

Bytes loadedWeights(const SizedModel& sized, const Holding& holding)
{
    constexpr double mxfp4Padding = 1.07; // its kernels round the experts' sides up
    return holding.weights().scaled(sized.quant.name == "MXFP4" && sized.hasExperts() ? mxfp4Padding : 1);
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
    if (scenario.given(common::overhead)) {
        each.overhead = scenario.size(common::overhead);
        return OverheadRule::Given;
    }
    each.compute = activationPeak(scenario, sequences, stage.gpus);
    each.overhead = each.compute + nonTorchMemory(scenario, stage.gpus) + graphMemory(scenario, stage.holding);
    if (!scenario.model().typed)
        return OverheadRule::ActivationsAndGraphs;
    each.overhead = std::max(each.overhead, genericOverhead(each.weights));
    return OverheadRule::AtLeastRuleOfThumb;
}

Usage usageWith(const Scenario& scenario, const Layout& layout, Tokens context, Count sequences)
{
    const SizedModel& sized = *scenario.sized;
    const Stage& stage = layout.stages.front();
    const CacheTypes types = cacheTypesOf(scenario);
    const Tokens batched = batchedTokens(scenario, sequences);
    const Count drafted = scenario.draft ? draftedTokens : 0;
    const Paging paging(sized, stage, types);
    Pool pool{.maxSequences = sequences, .utilization = workableUtilization(scenario, layout)};
    Usage usage;

    Memory each = paging.ofSequence(context, batched, drafted);
    pool.perSequence = each.cache();
    each.kv = each.kv * scenario.batch;
    each.state = each.state * scenario.batch;
    each.weights = (loadedWeights(sized, stage.holding) + sized.tower) / stage.gpus;
    usage.overheadRule = addOverhead(scenario, stage, sequences, each);

    Bytes outsidePool = each.weightsAndOverhead();
    if (scenario.draft) {
        const Stage draft = layoutFor(scenario, *scenario.draft).stages.front();
        const Bytes weights = loadedWeights(*scenario.draft, draft.holding) / stage.gpus;
        const Bytes cache = Paging(*scenario.draft, draft, types).ofSequence(context, batched, drafted).cache();
        each.draft = weights + cache * scenario.batch;
        outsidePool += weights;
        pool.perSequence += cache;
    }

    usage.gpus.resize(scenario.rig.gpus.size());
    std::fill_n(usage.gpus.begin(), stage.gpus, each);
    for (std::size_t gpu = 0; gpu < usage.gpus.size(); ++gpu)
        usage.gpus[gpu].usable = scenario.rig.allocatable(gpu).scaled(pool.utilization);
    usage.host.usable = scenario.rig.usableRam();
    usage.findFullest();

    const Bytes budget = std::ranges::min(std::span(usage.gpus).first(stage.gpus), {}, &Memory::usable).usable;
    pool.bytes = std::max(budget - outsidePool, Bytes());
    pool.sequences = pool.bytes.real() / std::max(pool.perSequence.real(), 1.0);
    pool.stateBlocks = paging.stateBlocksIn(pool.bytes);
    usage.running = std::min(scenario.batch, sequences);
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

Layout layoutFor(const Scenario& scenario, const SizedModel& sized)
{
    return layOut(sized, {.shares = std::vector<double>(scenario.rig.gpus.empty() ? 0 : 1, 1),
                          .gpusPerStage = scenario.count(tensorParallel)});
}

Usage usageOf(const Scenario& scenario, const Layout& layout, Tokens context)
{
    Usage usage = usageWith(scenario, layout, context, scenario.count(maxSequences));
    if (const Pool& pool = *usage.pool;
        !scenario.given(maxSequences) && !pool.hasBlocksToStart() && pool.stateBlocks > 0)
        return usageWith(scenario, layout, context, *pool.stateBlocks);
    return usage;
}

} // namespace rigfit::vllm
