#include "core/speed/workload.h"

#include "core/engine/cache.h"
#include "core/engine/llamacpp.h"

#include <algorithm>
#include <span>

namespace rigfit {
namespace {

constexpr double busBandwidth = 20e9; // bytes a second that sixteen lanes of PCIe 4 reach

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
Tokens tokensPicked(const Attention& kind, Tokens context)
{
    const Tokens seen = tokensInView(kind, context);
    return kind.indexerPicks.isZero() ? seen : std::min(seen, kind.indexerPicks);
}

/// For one sequence. A layer that shares another's cache reads it again.
double cacheReadOf(const Scenario& scenario, const Layout& layout, const Holding& holding, Tokens context)
{
    const CacheTypes types = scenario.activeCache();
    Bytes read;
    for (std::size_t index = 0; index < holding.cacheLayers.size(); ++index) {
        const Attention& kind = scenario.sized->cacheKinds[index];
        const Bytes key = cacheRowBytes(types.keys, kind.indexerDim);
        const Bytes rest = bytesPerToken(kind, types, layout.tensorParallel) - key;
        read += (key * tokensInView(kind, context).count() + rest * tokensPicked(kind, context).count()) *
                holding.cacheLayers[index];
    }
    return read.real();
}

double attentionOperations(const SizedModel& sized, const Holding& holding, Tokens context)
{
    double operations = 0;
    for (std::size_t index = 0; index < sized.cacheKinds.size(); ++index) {
        const Attention& kind = sized.cacheKinds[index];
        const Count width = kind.keyDim + (kind.isLatent() ? kind.keyDim : kind.valueDim);
        const double scan =
            real(sized.activations.indexerHeads) * real(kind.indexerDim) * tokensInView(kind, context).real();
        operations += 2 * real(holding.cacheLayers[index]) *
                      (real(kind.heads * width) * tokensPicked(kind, context).real() + scan);
    }
    return operations;
}

} // namespace

Workload workloadOf(const Scenario& scenario, const Layout& layout, Tokens context, Count sequences)
{
    const SizedModel& sized = *scenario.sized;
    const double batch = real(sequences);
    const double shares = real(layout.tensorParallel);
    const Rates cpu = ratesOf(scenario.rig.ram);
    const bool onCpu = attendsOnCpu(scenario);
    Workload workload{.sequences = sequences};
    const auto add = [&](Work& work, const Holding& holding, Rates rates) {
        const double cache = batch * cacheReadOf(scenario, layout, holding, context);
        const double state = 2 * batch * holding.state.real();
        work.denseRead += holding.dense.readBytes / shares / rates.bandwidth;
        work.expertRead += holding.experts.readBytes / shares / rates.bandwidth;
        work.allExperts += holding.experts.bytes.real() / shares / rates.bandwidth;
        work.cacheRead += cache / rates.bandwidth;
        work.stateTraffic += state / shares / rates.bandwidth;
        work.matrixMath += 2 * (holding.dense.readParameters + holding.experts.readParameters) / shares / rates.flops;
        const double attentionRate = shares * (onCpu ? cpu.flops : rates.flops);
        work.attentionMath += batch * attentionOperations(sized, holding, context) / attentionRate;
        work.promptAttentionMath += attentionOperations(sized, holding, context / 2) / attentionRate;
        if (onCpu && &work == &workload.gpu)
            workload.cacheToCpu += cache / busBandwidth + cache / cpu.bandwidth;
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
    add(workload.host, layout.host, cpu);
    return workload;
}

} // namespace rigfit
