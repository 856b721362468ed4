#include "core/engine/vllm.h"

#include "core/engine/cache.h"

#include <algorithm>
#include <span>

// The constants are fitted to vLLM's start-up logs; docs/method.md lists them with their evidence.
namespace rigfit {
namespace {

constexpr Count usualBlockTokens = 16;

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
Bytes activationPeak(const Scenario& scenario)
{
    const SizedModel& sized = *scenario.sized;
    const Activations& widths = sized.activations;
    const Count tokens = scenario.activeMicroBatch().count();
    const Count sampled = std::min(scenario.activeMaxSequences(), tokens);
    const Count feedForward = std::max(widths.feedForward, widths.routed) / scenario.activeTensorParallel();
    const Bytes forward = (Bytes(6) * feedForward + Bytes(8) * widths.hidden) * tokens;
    const Bytes sampling = Bytes(14) * sized.model->vocabulary * sampled + Bytes(2 * widths.hidden + 16'384) * tokens;
    const Bytes expertWorkspace = sized.hasExperts() ? Bytes(48 * Count{1024}) * tokens : Bytes();
    return std::max(forward, sampling) + expertWorkspace;
}

bool isDataCenter(const Scenario& scenario)
{
    return scenario.rig.gpus.front().device->deviceClass == DeviceClass::DataCenter;
}

Bytes nonTorchMemory(const Scenario& scenario)
{
    if (scenario.rig.activeBackend() == Backend::Rocm)
        return gibibytesOf(2.8);
    if (!isDataCenter(scenario))
        return gibibytesOf(scenario.activeTensorParallel() > 1 ? 0.5 : 0.15);
    return gibibytesOf(scenario.activeTensorParallel() > 1 ? 2.1 : 0.25);
}

Bytes graphMemory(const Scenario& scenario, const Holding& holding)
{
    const double layers = real(holding.layers);
    const double dense = isDataCenter(scenario) ? 0.4 + 0.015 * layers : 0.005 * layers;
    return gibibytesOf(dense + (holding.expertLayers > 0 ? 0.3 : 0));
}

/// Layers are dealt into groups of one size, and a type of layer that does not fill its last group pays for the rest
/// (vLLM, docs/design/hybrid_kv_cache_manager.md).
Count groupSize(const SizedModel& sized, const Holding& holding)
{
    std::vector<Count> counts{holding.recurrentLayers};
    for (std::size_t index = 0; index < sized.cacheKinds.size(); ++index)
        counts.push_back(sized.cacheKinds[index].sharesCache ? 0 : holding.cacheLayers[index]);
    std::erase(counts, 0);
    if (counts.empty())
        return 1;
    const auto [fewest, most] = std::ranges::minmax(counts);
    return 4 * most < 5 * fewest ? most : fewest;
}

/// The pool's blocks that one sequence of `context` tokens takes on one GPU.
Memory sequenceBlocks(const Scenario& scenario, const SizedModel& sized, const Holding& holding, Tokens context)
{
    const Count group = groupSize(sized, holding);
    Memory blocks;
    Count blockTokens = usualBlockTokens;
    if (holding.recurrentLayers > 0) {
        // A block grows until a page of attention is as large as one layer's state, which then takes one page.
        Bytes page = holding.state / holding.recurrentLayers / scenario.activeTensorParallel();
        if (!sized.cacheKinds.empty()) {
            const Bytes token = bytesPerToken(sized.cacheKinds.front(), scenario);
            blockTokens = roundUp(std::max<Count>(divideRoundingUp(page.count(), token.count()), 1), usualBlockTokens);
            page = token * blockTokens;
        }
        blocks.state = page * roundUp(holding.recurrentLayers, group);
    }
    for (std::size_t index = 0; index < sized.cacheKinds.size(); ++index) {
        const Attention& kind = sized.cacheKinds[index];
        if (kind.sharesCache)
            continue;
        Count tokens = roundUp(context.count(), blockTokens);
        if (!kind.window.isZero())
            tokens =
                roundUp(std::min(context, kind.window + scenario.activeMicroBatch() - Tokens(1)).count(), blockTokens) +
                blockTokens;
        blocks.kv += bytesPerToken(kind, scenario) * tokens * roundUp(holding.cacheLayers[index], group);
    }
    return blocks;
}

/// vLLM refuses to start unless its whole share is free, and the CUDA context comes before that.
double workableUtilization(const Scenario& scenario)
{
    double utilization = scenario.utilization;
    for (Count gpu = 0; gpu < scenario.activeTensorParallel(); ++gpu) {
        const double free =
            (scenario.rig.usable(gpu) - assumed::runtimeContext).real() / scenario.rig.allocatable(gpu).real();
        utilization = std::min(utilization, std::max(std::floor(free * 100) / 100, 0.0));
    }
    return utilization;
}

} // namespace

Bytes towerWeights(const Scenario& scenario)
{
    const auto& tower = scenario.model().vision;
    return tower && scenario.engine() == Engine::Vllm ? tower->weights : Bytes();
}

Usage allocateVllm(const Scenario& scenario, const Layout& layout, Tokens context)
{
    const SizedModel& sized = *scenario.sized;
    const Holding& holding = layout.gpus.front();
    const Count shares = layout.tensorParallel;

    Pool pool{.utilization = workableUtilization(scenario)};
    Memory each = sequenceBlocks(scenario, sized, holding, context);
    pool.perSequence = each.cache();
    each.kv = each.kv * scenario.batch;
    each.state = each.state * scenario.batch;
    each.weights = (loadedWeights(sized, holding) + towerWeights(scenario)) / shares;
    if (scenario.overhead || sized.model->typed) {
        each.overhead = scenario.overhead.value_or(genericOverhead(each.weights));
    } else {
        each.compute = activationPeak(scenario);
        pool.nonTorch = nonTorchMemory(scenario);
        pool.graphs = graphMemory(scenario, holding);
        each.overhead = each.compute + pool.nonTorch + pool.graphs;
    }
    Bytes outsidePool = each.weightsAndOverhead();
    if (scenario.draft) {
        const Holding draft = layOut(scenario, *scenario.draft, {}).gpus.front();
        const Bytes weights = loadedWeights(*scenario.draft, draft) / shares;
        const Bytes cache = sequenceBlocks(scenario, *scenario.draft, draft, context).cache();
        each.draft = weights + cache * scenario.batch;
        outsidePool += weights;
        pool.perSequence += cache;
    }

    Usage usage;
    usage.gpus.resize(layout.gpus.size());
    std::fill_n(usage.gpus.begin(), shares, each);
    for (std::size_t gpu = 0; gpu < usage.gpus.size(); ++gpu)
        usage.gpus[gpu].usable = scenario.rig.allocatable(gpu).scaled(pool.utilization);
    const Bytes budget = std::ranges::min(std::span(usage.gpus).first(shares), {}, &Memory::usable).usable;
    pool.bytes = std::max(budget - outsidePool, Bytes());
    pool.sequences = pool.bytes.real() / std::max(pool.perSequence.real(), 1.0);
    pool.running = static_cast<Count>(std::min(pool.sequences, real(scenario.batch)));
    if (pool.running < scenario.batch)
        usage.verdict = pool.running > 0 ? Verdict::Tight : Verdict::TooBig;
    usage.pool = pool;
    return usage;
}

} // namespace rigfit
