#include "core/speed/prompt.h"

#include "core/speed/pass.h"

#include <algorithm>

namespace rigfit {

namespace {

struct PromptPass : Pass {
    double allTokens;
    double passes;

    /// With these rates, which for weights in RAM are those of the GPU that they are sent to.
    void addOnGpu(const Work& work, const Rates& rates)
    {
        const Device& device = *rates.device;
        const double count = slowdownOn(device) * allTokens;
        const double layers = real(work.holding->layerRuns);
        time.add(rates.narrowMath ? Term::PromptNarrowMath : Term::PromptWideMath,
                 count * work.operations() / rates.weights);
        time.add(Term::PromptExpertMath, count * work.expertOperations / rates.weights);
        if (!isServed()) {
            const double vectorMath = count * work.operations() / rates.vector;
            time.add(Term::PromptVectorMath, vectorMath);
            time.add(Term::PromptOldGpuMath, device.oldKernels || device.vendor == Vendor::Intel ? vectorMath : 0);
        }
        time.add(Term::PromptActivations, count * layers * real(scenario.sized->activations.hidden) / rates.bandwidth);
        time.add(Term::PromptState, count * work.stateBytes / rates.bandwidth);
        time.add(Term::PromptDenseRead, passes * work.denseBytes / rates.bandwidth);
        time.add(Term::PromptExpertRead, passes * work.allExpertBytes * touched / rates.bandwidth);
        time.add(Term::PromptLayer, passes * layers * microsecond);
        if (scenario.sized->isQuantized() && !rates.narrowMath) // two bytes a weight are written, and read again
            time.add(Term::PromptUnpacking, passes * work.denseOperations / rates.bandwidth);

        const double attention = count * work.attentionOperations;
        if (workload.execution.attendsOnCpu) {
            addCacheTransfer(work, passes);
            time.add(Term::PromptCpuAttention, attention / workload.host.rates.vector);
            return;
        }
        time.add(Term::PromptAttention, attention / rates.matrix);
        time.add(Term::PromptNoFlashAttention, workload.execution.flashAttention ? 0 : attention / rates.matrix);
        if (time.platform == Platform::Rocm || time.platform == Platform::Vulkan || time.platform == Platform::Sycl)
            time.add(Term::PromptVectorAttention, attention / rates.vector);
    }

    void addHost(const Work& work)
    {
        constexpr double leastTokensForGpu = 32; // GGML_OP_OFFLOAD_MIN_BATCH
        const double bytes = passes * (work.denseBytes + work.allExpertBytes * touched);
        const Rig& rig = scenario.rig;
        if (rig.gpus.empty() || tokens < leastTokensForGpu) {
            time.add(Cost::Ram, bytes / work.rates.bandwidth);
            time.add(Term::PromptCpuDenseMath, allTokens * work.denseOperations / work.rates.vector);
            time.add(Term::PromptCpuExpertMath, allTokens * work.expertOperations / work.rates.vector);
            time.add(Term::PromptCpuAttention, allTokens * work.attentionOperations / work.rates.vector);
            return;
        }
        addOnGpu(work, ratesOf(scenario, *rig.gpus.front().device));
        if (!rig.hasOneMemory())
            time.add(Term::PromptBusCrossing,
                     (bytes + passes * work.cacheBytes) / std::min(busBandwidth, work.rates.bandwidth));
    }
};

} // namespace

double passesOf(const Workload& workload, Tokens tokens)
{
    return real(divideRoundingUp(tokens.count(), workload.execution.microBatch.count()));
}

Time promptOf(const Scenario& scenario, const Workload& workload, Tokens tokens)
{
    const double passes = passesOf(workload, tokens);
    PromptPass pass{{scenario, workload, tokens.real() / passes}, tokens.real(), passes};
    for (const Work& stage : workload.stages) {
        pass.addOnGpu(stage, stage.rates);
        pass.addLink(stage, passes, tokens.real());
    }
    pass.addHost(workload.host);
    return pass.time;
}

Time setUpOf(Platform platform)
{
    Time time{.platform = platform};
    time.add(Term::RequestSetUp, microsecond);
    return time;
}

} // namespace rigfit
