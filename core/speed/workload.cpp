#include "core/speed/workload.h"

#include "core/engine/cache.h"

#include <algorithm>
#include <span>

namespace rigfit {
namespace {

/// In bytes and operations a second.
struct Rates {
    double bandwidth;
    double flops;
    bool stackedMemory = false;
    bool oldKernels = false;
    bool intel = false;
};

Rates ratesOf(const Device& device)
{
    // The median of the catalogue's devices, for one whose own figure is not known.
    constexpr double flopsPerByte = 35;
    const double bandwidth = device.bandwidth * 1e9;
    return {bandwidth, device.teraflops ? *device.teraflops * 1e12 : flopsPerByte * bandwidth, device.stackedMemory,
            device.oldKernels, device.vendor == Vendor::Intel};
}

/// The CPU is not known. This takes about 1 TFLOPS for a desktop, and more where there are more memory channels.
Rates ratesOf(const Ram& ram)
{
    constexpr double flopsPerByte = 10;
    return {ram.bandwidth * 1e9, flopsPerByte * ram.bandwidth * 1e9};
}

/// Under tensor parallelism every GPU waits for the slowest.
Rates ratesOf(const Rig& rig, std::size_t first, Count together)
{
    Rates slowest = ratesOf(*rig.gpus[first].device);
    for (const Gpu& gpu : std::span(rig.gpus).subspan(first, together)) {
        const Rates rates = ratesOf(*gpu.device);
        slowest.bandwidth = std::min(slowest.bandwidth, rates.bandwidth);
        slowest.flops = std::min(slowest.flops, rates.flops);
    }
    return slowest;
}

/// Sparse attention scans its small index keys, and then reads only the tokens that it picks.
Bytes cacheReadOf(const Attention& kind, const Scenario& scenario, Tokens context)
{
    const Tokens seen = tokensInView(kind, context);
    const Bytes index = cacheRowBytes(scenario.keyCache, kind.indexerDim);
    const Tokens picked = kind.indexerPicks.isZero() ? seen : std::min(seen, kind.indexerPicks);
    return index * seen.count() + (bytesPerToken(kind, scenario) - index) * picked.count();
}

double attentionOperations(const SizedModel& sized, const Holding& holding, Tokens context)
{
    double operations = 0;
    for (std::size_t index = 0; index < sized.cacheKinds.size(); ++index) {
        const Attention& kind = sized.cacheKinds[index];
        const Count width = kind.keyDim + (kind.isLatent() ? kind.keyDim : kind.valueDim);
        operations += 2 * real(holding.cacheLayers[index] * kind.heads * width) * tokensInView(kind, context).real();
    }
    return operations;
}

} // namespace

Workload workloadOf(const Scenario& scenario, const Layout& layout, Tokens context)
{
    const SizedModel& sized = *scenario.sized;
    const double batch = real(scenario.batch);
    const double shares = real(layout.tensorParallel);
    Workload workload;
    const auto add = [&](Work& work, const Holding& holding, Rates rates) {
        const double cache = batch * sumOverCaches(sized, holding, [&](const Attention& kind) {
                                         return cacheReadOf(kind, scenario, context);
                                     }).real();
        const double state = 2 * batch * holding.state.real();
        work.denseRead += holding.dense.readBytes / shares / rates.bandwidth;
        work.expertRead += holding.experts.readBytes / shares / rates.bandwidth;
        work.allExperts += holding.experts.bytes.real() / shares / rates.bandwidth;
        work.cacheRead += cache / rates.bandwidth;
        work.stateTraffic += state / shares / rates.bandwidth;
        work.matrixMath += 2 * (holding.dense.readParameters + holding.experts.readParameters) / shares / rates.flops;
        work.attentionMath += batch * attentionOperations(sized, holding, context) / shares / rates.flops;
        work.layers += real(holding.layers);
        work.expertLayers += real(holding.expertLayers);
        work.oldGpuLayers += rates.oldKernels ? real(holding.layers) : 0;
        work.intelLayers += rates.intel ? real(holding.layers) : 0;
        if (rates.stackedMemory)
            work.stackedMemoryRead += (holding.dense.readBytes + holding.experts.readBytes) / shares / rates.bandwidth;
        workload.weightBytes += holding.dense.readBytes + holding.experts.readBytes;
        workload.cacheBytes += cache * shares + state;
    };
    for (std::size_t gpu = 0; gpu < layout.gpus.size(); ++gpu) {
        if (layout.gpus[gpu].heldSlots > 0)
            add(workload.gpu, layout.gpus[gpu], ratesOf(scenario.rig, gpu, layout.tensorParallel));
    }
    add(workload.host, layout.host, ratesOf(scenario.rig.ram));
    return workload;
}

} // namespace rigfit
