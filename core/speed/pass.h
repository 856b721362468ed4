#pragma once

#include "core/speed/timemodel.h"
#include "core/speed/workload.h"

#include <cmath>

namespace rigfit {

/// Tokens on their way through the model: what the times of a step and of a prompt share.
struct Pass {
    const Scenario& scenario;
    const Workload& workload;
    double tokens; ///< that go through the model together
    double touched = expertsTouched(scenario.model(), tokens);
    Time time{.platform = platformOf(scenario)};

    bool isServed() const { return time.platform == Platform::Vllm; }

    /// vLLM's kernels are tuned for NVIDIA's cards, and AMD has dropped its own first ones.
    double slowdownOn(const Device& device) const
    {
        if (!isServed() || device.vendor == Vendor::Nvidia)
            return 1;
        return device.oldKernels || device.architecture == "CDNA" ? 3 : 1.5;
    }

    /// Under tensor parallelism the GPUs sum their results twice in each layer.
    void addLink(const Work& work, double passes, double allTokens)
    {
        if (work.gpus == 1)
            return;
        constexpr double fastBandwidth = 200e9;
        const double gpus = real(work.gpus);
        const double layers = real(work.holding->layerRuns);
        const double bytes = 8 * layers * real(scenario.sized->activations.hidden) * allTokens * (gpus - 1) / gpus;
        const bool isFast = workload.execution.fastLink;
        time.add(isFast ? Term::FastLinkLayer : Term::BusLayer, passes * layers * std::log2(gpus) * microsecond);
        time.add(isFast ? Term::FastLinkTraffic : Term::BusTraffic, bytes / (isFast ? fastBandwidth : busBandwidth));
    }

    /// Default builds of llama.cpp bring a cache for which they have no kernel to the CPU.
    void addCacheTransfer(const Work& work, double times)
    {
        time.add(Cost::Bus, times * work.cacheBytes / busBandwidth);
        time.add(Cost::Ram, times * work.cacheBytes / workload.host.rates.bandwidth);
    }
};

} // namespace rigfit
