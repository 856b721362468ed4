#include "core/engine/layout.h"

#include <algorithm>
#include <numeric>

namespace rigfit {
namespace {

/// Where each GPU's share of the slots ends, from 0 to 1, in llama.cpp's own single precision.
std::vector<float> shareEnds(const Rig& rig, const std::vector<double>& split)
{
    std::vector<float> ends(rig.gpus.size());
    for (std::size_t gpu = 0; gpu < std::min(ends.size(), split.size()); ++gpu)
        ends[gpu] = static_cast<float>(split[gpu]);
    if (std::ranges::count(ends, 0.0F) == std::ssize(ends)) {
        for (std::size_t gpu = 0; gpu < ends.size(); ++gpu)
            ends[gpu] = static_cast<float>(std::max(rig.usable(gpu), Bytes(1)).real());
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    const float total = ends.empty() ? 1 : ends.back();
    for (float& end : ends)
        end /= total;
    return ends;
}

void addLayer(const SizedLayer& layer, Holding& home, Holding& expertHome)
{
    home.dense += layer.dense;
    home.state += layer.state;
    if (layer.cacheKind)
        ++home.cacheLayers[*layer.cacheKind];
    ++home.heldSlots;
    home.layers += layer.loaded ? 1 : 0;
    home.recurrentLayers += layer.state.isZero() ? 0 : 1;
    expertHome.experts += layer.experts;
    expertHome.expertLayers += layer.experts.bytes.isZero() ? 0 : 1;
}

} // namespace

Count Layout::gpusInUse() const
{
    return tensorParallel * std::ranges::count_if(gpus, [](const Holding& gpu) { return gpu.heldSlots > 0; });
}

std::vector<double> Layout::slotsByGpu() const
{
    std::vector<double> slots(gpus.size());
    std::ranges::transform(gpus, slots.begin(), [](const Holding& gpu) { return real(gpu.heldSlots); });
    return slots;
}

Layout layOut(const Scenario& scenario, const SizedModel& sized, const Placement& placement)
{
    const Rig& rig = scenario.rig;
    const Count slots = slotCount(sized);
    const bool isLlamaCpp = sized.engine == Engine::LlamaCpp;
    const bool hasRam = isLlamaCpp && !rig.hasOneMemory();

    Layout layout;
    layout.host.cacheLayers.resize(sized.cacheKinds.size());
    layout.gpus.assign(rig.gpus.size(), layout.host);
    layout.tensorParallel = scenario.activeTensorParallel();
    if (!rig.gpus.empty()) {
        layout.gpuLayers = hasRam ? std::min(placement.gpuLayers.value_or(slots), slots) : slots;
        layout.cpuMoeLayers = hasRam && sized.hasExperts() ? std::min(placement.cpuMoeLayers, slots - 1) : 0;
    }

    std::vector<double> split = isLlamaCpp ? placement.split : std::vector<double>();
    if (sized.engine == Engine::Vllm)
        split = {1};
    const std::vector<float> ends = shareEnds(rig, split);
    const auto homeOf = [&](Count slot) -> Holding& {
        const Count offloaded = slot - (slots - layout.gpuLayers);
        if (offloaded < 0)
            return layout.host;
        const float position = static_cast<float>(offloaded) / static_cast<float>(layout.gpuLayers);
        return layout.gpus[std::ranges::upper_bound(ends, position) - ends.begin()];
    };

    for (Count index = 0; index < slots - 1; ++index) {
        Holding& home = homeOf(index);
        addLayer(sized.layers[index], home, index < layout.cpuMoeLayers ? layout.host : home);
    }
    Holding& tableHome = hasRam || rig.gpus.empty() ? layout.host : layout.gpus.front();
    tableHome.tables += sized.lookupTables;
    Holding& outputHome = homeOf(slots - 1);
    // The output matrix is never copied to a GPU for a prompt, so it is no candidate for the largest tensor.
    outputHome.dense += {.bytes = sized.output.bytes,
                         .readBytes = sized.output.readBytes,
                         .readParameters = sized.output.readParameters};
    ++outputHome.heldSlots;
    if (&outputHome != &tableHome && isLlamaCpp)
        outputHome.tables += sized.tiedOutput;
    return layout;
}

} // namespace rigfit
