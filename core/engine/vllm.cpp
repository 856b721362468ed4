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
Bytes activationPeak(const Scenario& scenario, Count maxSequences, Count shares)
{
    const SizedModel& sized = *scenario.sized;
    const Activations& widths = sized.activations;
    const Count tokens = batchedTokens(scenario, maxSequences).count();
    const Count feedForward = std::max(widths.feedForward, widths.routed) / shares;
    const Bytes forward = (Bytes(6) * feedForward + Bytes(8) * widths.hidden) * tokens;
    const Bytes sampling =
        Bytes(14) * sized.model->vocabulary * maxSequences + Bytes(2 * widths.hidden + 16'384) * tokens;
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
    return 2 * most < 3 * fewest ? most : fewest;
}

/// vLLM keeps a convolution's state at 16 bits, and the rest at 32.
Bytes stateOfLayer(const SizedModel& sized, const Holding& holding)
{
    return holding.state / holding.recurrentLayers - Bytes(2) * sized.activations.convolutionState;
}

/// How one model's cache is cut into pages, on one GPU (vllm/v1/kv_cache_interface.py).
class Paging {
public:
    Paging(const Scenario& scenario, const SizedModel& sized, const Holding& holding, Count shares)
        : m_scenario(scenario), m_sized(sized), m_holding(holding), m_shares(shares), m_group(groupSize(sized, holding))
    {
        if (holding.recurrentLayers == 0)
            return;
        // A block grows until a page of attention is as large as one layer's state, which then takes one page.
        m_statePage = std::max(stateOfLayer(sized, holding) / shares, Bytes(1));
        if (!sized.cacheKinds.empty()) {
            const Bytes token = ofToken(sized.cacheKinds.front());
            m_blockTokens = roundUp(divideRoundingUp(m_statePage.count(), token.count()), usualBlockTokens);
            m_statePage = token * m_blockTokens;
        }
    }

    Memory ofSequence(Tokens context, Tokens batched) const
    {
        // Prefix caching keeps a second page of state, and each drafted token needs one more.
        const Count statePages = 2 + (m_scenario.draft ? draftedTokens : 0);
        Memory blocks{.state = m_statePage * statePages * roundUp(m_holding.recurrentLayers, m_group)};
        for (std::size_t index = 0; index < m_sized.cacheKinds.size(); ++index) {
            const Attention& kind = m_sized.cacheKinds[index];
            if (kind.sharesCache)
                continue;
            Count tokens = roundUp(context.count(), m_blockTokens);
            // Asynchronous scheduling has two batches in flight.
            if (!kind.window.isZero())
                tokens = roundUp(std::min(context, kind.window - Tokens(1) + batched * 2).count(), m_blockTokens) +
                         m_blockTokens;
            blocks.kv += ofToken(kind) * tokens * roundUp(m_holding.cacheLayers[index], m_group);
        }
        return blocks;
    }

    std::optional<Count> stateBlocksIn(Bytes pool) const
    {
        return m_statePage.isZero() ? std::nullopt : std::optional(pool.count() / (m_statePage * m_group).count());
    }

private:
    Bytes ofToken(const Attention& kind) const { return bytesPerToken(kind, m_scenario.activeCache(), m_shares); }

    const Scenario& m_scenario;
    const SizedModel& m_sized;
    const Holding& m_holding;
    Count m_shares;
    Count m_group;
    Count m_blockTokens = usualBlockTokens;
    Bytes m_statePage;
};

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

Usage allocateWith(const Scenario& scenario, const Layout& layout, Tokens context, Count maxSequences)
{
    const SizedModel& sized = *scenario.sized;
    const Holding& holding = layout.gpus.front();
    const Count shares = layout.tensorParallel;

    Pool pool{.maxSequences = maxSequences, .utilization = workableUtilization(scenario)};
    const Paging paging(scenario, sized, holding, shares);
    const Tokens batched = batchedTokens(scenario, maxSequences);

    Memory each = paging.ofSequence(context, batched);
    pool.perSequence = each.cache();
    each.kv = each.kv * scenario.batch;
    each.state = each.state * scenario.batch;
    each.weights = (loadedWeights(sized, holding) + towerWeights(scenario)) / shares;
    if (scenario.overhead) {
        each.overhead = *scenario.overhead;
    } else {
        each.compute = activationPeak(scenario, maxSequences, shares);
        pool.nonTorch = nonTorchMemory(scenario);
        pool.graphs = graphMemory(scenario, holding);
        each.overhead = std::max(each.compute + pool.nonTorch + pool.graphs,
                                 sized.model->typed ? genericOverhead(each.weights) : Bytes());
    }

    Bytes outsidePool = each.weightsAndOverhead();
    if (scenario.draft) {
        const Holding draft = layOut(scenario, *scenario.draft, {}).gpus.front();
        const Bytes weights = loadedWeights(*scenario.draft, draft) / shares;
        const Bytes cache = Paging(scenario, *scenario.draft, draft, shares).ofSequence(context, batched).cache();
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
    pool.stateBlocks = paging.stateBlocksIn(pool.bytes);
    if (pool.stateBlocks.value_or(maxSequences) >= maxSequences)
        pool.running = static_cast<Count>(std::min(pool.sequences, real(std::min(scenario.batch, maxSequences))));
    if (pool.running < scenario.batch)
        usage.verdict = pool.running > 0 ? Verdict::Tight : Verdict::TooBig;
    usage.pool = pool;
    return usage;
}

} // namespace

Bytes towerWeights(const Scenario& scenario)
{
    const auto& tower = scenario.model().vision;
    return tower && scenario.engine() == Engine::Vllm ? tower->weights : Bytes();
}

Tokens batchedTokens(const Scenario& scenario, Count maxSequences)
{
    return std::max(scenario.activeMicroBatch(), Tokens(maxSequences));
}

Usage allocateVllm(const Scenario& scenario, const Layout& layout, Tokens context)
{
    Usage usage = allocateWith(scenario, layout, context, scenario.activeMaxSequences());
    const Pool& pool = *usage.pool;
    if (!scenario.maxSequences && pool.stateBlocks > 0 && pool.stateBlocks < pool.maxSequences)
        return allocateWith(scenario, layout, context, *pool.stateBlocks);
    return usage;
}

} // namespace rigfit
