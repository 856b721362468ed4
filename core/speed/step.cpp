#include "core/speed/step.h"

#include "core/speed/pass.h"

#include <algorithm>
#include <cmath>

namespace rigfit {

namespace {

// The shares of the data sheet's rates that a batch's kernels usually reach.
constexpr double matrixEfficiency = 0.5;
constexpr double vectorEfficiency = 1.0 / 3;

/// Arithmetic goes on while the weights arrive. This is what it adds to the wait for them.
double beyond(double read, double math)
{
    return std::hypot(read, math) - read;
}

struct StepPass : Pass {
    double sequences;

    void addReads(const Work& work)
    {
        const Device& device = *work.rates.device;
        const double dense = work.denseBytes / work.rates.bandwidth;
        const double experts = work.allExpertBytes * touched / work.rates.bandwidth;
        const double cache = sequences * work.cacheBytes / work.rates.bandwidth;
        const double state = sequences * work.stateBytes / work.rates.bandwidth;
        time.add(Cost::Weights, dense + experts);
        time.add(Cost::Cache, cache + state);
        time.add(Term::DenseRead, dense);
        time.add(Term::ExpertRead, experts);
        time.add(Term::StackedMemory, device.stackedMemory ? dense + experts : 0);
        time.add(Term::TwoDieRead, device.twoDies ? dense + experts : 0);
        time.add(Term::NarrowRead, isServed() && scenario.sized->bitsPerWeight() < 7 ? dense + experts : 0);
        time.add(Term::CacheRead, cache);
        time.add(Term::NoFlashAttention, workload.execution.flashAttention ? 0 : cache);
        time.add(Term::StateTraffic, state);
    }

    void addArithmetic(const Work& work)
    {
        const Rates& rates = work.rates;
        const double slowdown = slowdownOn(*rates.device);
        const double attention = tokens * work.attentionOperations;
        if (workload.execution.attendsOnCpu) {
            addCacheTransfer(work, sequences);
            time.add(Term::CpuAttention, attention / workload.host.rates.vector);
        } else if (isServed()) {
            time.add(Term::MatrixAttention, slowdown * attention / rates.matrix);
        } else {
            time.add(Term::VectorAttention, attention / rates.vector);
        }
        const double read = (work.denseBytes + work.allExpertBytes * touched) / rates.bandwidth;
        if (isServed()) {
            const double math = slowdown * tokens * work.denseOperations / rates.weights / matrixEfficiency;
            time.add(Term::MatrixTile, work.operations() / rates.matrix);
            time.add(Term::MatrixBatch, beyond(read, math));
            time.add(Term::ExpertBatch, slowdown * (tokens - 1) * work.expertOperations / rates.weights);
            return;
        }
        constexpr double vectorKernelTokens = 8; // ggml's MMVQ_MAX_BATCH_SIZE
        const double vectorMath = work.operations() / rates.vector;
        const double eachToken = vectorMath / vectorEfficiency;
        time.add(Term::Dequantization, scenario.sized->isQuantized() ? vectorMath : 0);
        // Below MXFP4's 4.25 bits, unpacking costs back much of the time that the smaller weights save.
        time.add(Term::NarrowQuant, std::clamp(4.25 - scenario.sized->bitsPerWeight(), 0.0, 1.0) * vectorMath);
        if (tokens > 1)
            time.add(Term::VectorBatch,
                     beyond(read, std::min(tokens, vectorKernelTokens) * eachToken) - beyond(read, eachToken));
        time.add(Term::MatrixBatch,
                 std::max(tokens - vectorKernelTokens, 0.0) * work.operations() / rates.matrix / matrixEfficiency);
    }

    void addLatency(const Work& work)
    {
        const Device& device = *work.rates.device;
        const double unit = slowdownOn(device) * microsecond;
        const double layers = real(work.holding->layerRuns) * unit;
        const double expertLayers = real(work.holding->expertLayers) * unit;
        time.add(Term::Layer, layers);

        time.add(Term::ExpertLayer, expertLayers);
        time.add(Term::BatchedExpertLayer, tokens > 1 ? expertLayers * std::log2(tokens) : 0);
        time.add(Term::RecurrentLayer, real(work.holding->recurrentLayers) * unit);
        time.add(Term::OldGpuLayer, device.oldKernels ? layers : 0);
        time.add(Term::IntelLayer, device.vendor == Vendor::Intel ? layers : 0);
        time.add(Term::TwoDieLayer, device.twoDies ? layers : 0);
    }

    void addHost(const Work& work)
    {
        // However many channels there are, the cores and their interconnect take no more than about this.
        constexpr double coresBandwidth = 750e9;
        const double bytes =
            work.denseBytes + work.allExpertBytes * touched + sequences * (work.cacheBytes + work.stateBytes);
        time.add(Cost::Ram, bytes / work.rates.bandwidth);
        time.add(Term::RamRead, bytes / work.rates.bandwidth);
        time.add(Term::RamScaling, bytes / coresBandwidth);
        time.add(Term::CpuLayer, real(work.holding->layerRuns) * microsecond);
        time.add(Term::CpuExpertLayer, real(work.holding->expertLayers) * microsecond);
        time.add(Term::CpuBatch, (tokens - 1) * work.operations() / work.rates.vector);
        time.add(Term::CpuAttention, tokens * work.attentionOperations / work.rates.vector);
    }
};

} // namespace

Time stepOf(const Scenario& scenario, const Workload& workload, Count sequences, Count tokensEach)
{
    StepPass pass{{scenario, workload, real(sequences * tokensEach)}, real(sequences)};
    for (const Work& stage : workload.stages) {
        pass.addReads(stage);
        pass.addArithmetic(stage);
        pass.addLatency(stage);
        pass.addLink(stage, 1, pass.tokens);
    }
    pass.addHost(workload.host);
    return pass.time;
}

} // namespace rigfit
