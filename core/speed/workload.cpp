#include "core/speed/workload.h"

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
Rates ratesOf(const Rig& rig, const Layout& layout, const Stage& stage)
{
    Rates slowest = ratesOf(*rig.gpus[stage.firstGpu].device);
    slowest.bandwidth = slowest.flops = std::numeric_limits<double>::infinity();
    for (std::size_t gpu = 0; gpu < rig.gpus.size(); ++gpu) {
        if (layout.stageOn(gpu) != &stage)
            continue;
        const Rates rates = ratesOf(*rig.gpus[gpu].device);
        const double load = stage.sliceOf(static_cast<Count>(gpu) % stage.gpus) * real(stage.gpus);
        slowest.bandwidth = std::min(slowest.bandwidth, rates.bandwidth / load);
        slowest.flops = std::min(slowest.flops, rates.flops / load);
    }
    return slowest;
}

/// Sums `ofLayer(kind)` over the layers that attend. One that shares another's cache reads it again.
template <typename OfLayer>
double sumOverAttention(const SizedModel& sized, const Holding& holding, OfLayer ofLayer)
{
    double sum = 0;
    for (std::size_t index = 0; index < sized.cacheKinds.size(); ++index)
        sum += holding.cacheLayers[index] > 0 ? real(holding.cacheLayers[index]) * ofLayer(sized.cacheKinds[index]) : 0;
    return sum;
}

} // namespace

Workload workloadOf(const Scenario& scenario, const Layout& layout, Tokens context, Count sequences)
{
    const SizedModel& sized = *scenario.sized;
    const double batch = real(sequences);

    const Rates cpu = ratesOf(scenario.rig.ram);
    Workload workload{.execution = scenario.engine().execution(scenario), .sequences = sequences};
    const bool onCpu = workload.execution.attendsOnCpu;
    const auto add = [&](Work& work, const Holding& holding, Count gpus, Rates rates) {
        const double shares = real(gpus);
        const double cache = batch * sumOverAttention(sized, holding, [&](const CacheKind& kind) {
                                 return kind.bytesRead(workload.execution.cache, context, gpus).real();
                             });
        const auto operationsAt = [&](Tokens depth) {
            return sumOverAttention(sized, holding, [&](const CacheKind& kind) { return kind.operations(depth); });
        };
        const double state = 2 * batch * holding.state.real();
        work.denseRead += holding.dense.readBytes / shares / rates.bandwidth;
        work.expertRead += holding.experts.readBytes / shares / rates.bandwidth;
        work.allExperts += holding.experts.bytes.real() / shares / rates.bandwidth;
        work.cacheRead += cache / rates.bandwidth;
        work.stateTraffic += state / shares / rates.bandwidth;
        work.matrixMath += 2 * (holding.dense.readParameters + holding.experts.readParameters) / shares / rates.flops;
        const double attentionRate = shares * (onCpu ? cpu.flops : rates.flops);
        work.attentionMath += batch * operationsAt(context) / attentionRate;
        work.promptAttentionMath += operationsAt(context / 2) / attentionRate;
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
    for (const Stage& stage : layout.stages) {
        if (stage.holding.heldSlots > 0)
            add(workload.gpu, stage.holding, stage.gpus, ratesOf(scenario.rig, layout, stage));
    }
    add(workload.host, layout.host, 1, cpu);
    return workload;
}

} // namespace rigfit
