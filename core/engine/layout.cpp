#include "core/engine/layout.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <utility>

namespace rigfit {

namespace {

/// How many of the GPUs' slots lie before `end`, a place from 0 to 1, in llama.cpp's own single precision.
Count slotsBefore(float end, Count slots)
{
    const auto all = static_cast<float>(slots);
    auto count = static_cast<Count>(end * all); // rounding leaves it one or two short, and never over
    while (count < slots && static_cast<float>(count) / all < end)
        ++count;
    return count;
}

} // namespace

Count Layout::gpusInUse() const
{
    return replicas * tensorParallel() *
           std::ranges::count_if(stages, [](const Stage& stage) { return stage.holding.heldSlots > 0; });
}

const Stage* Layout::stageOn(std::size_t gpu) const
{
    const std::size_t place = gpu / tensorParallel();
    if (place < stages.size())
        return &stages[place];
    return place < stages.size() * replicas ? &stages[place % stages.size()] : nullptr;
}

const Stage* Layout::lastStage() const
{
    for (const Stage& stage : std::views::reverse(stages)) {
        if (stage.holding.heldSlots > 0)
            return &stage;
    }
    return nullptr;
}

std::vector<double> Layout::byStage(Count Holding::* count) const
{
    std::vector<double> counts(stages.size());
    std::ranges::transform(stages, counts.begin(), [&](const Stage& stage) { return real(stage.holding.*count); });
    return counts;
}

Layout layOut(const SizedModel& sized, const Dealing& dealing)
{
    const Count slots = slotCount(sized);
    const Count layers = slots - 1;
    const Count gpuLayers = dealing.shares.empty() ? 0 : std::min(dealing.gpuLayers.value_or(slots), slots);
    const Count cpuMoeLayers =
        dealing.shares.empty() || !sized.hasExperts() ? 0 : std::min(dealing.cpuMoeLayers, layers);
    Count first = std::min(slots - gpuLayers, layers);
    Layout layout{.host = sized.layerSums.holding({0, first}, {0, std::max(first, cpuMoeLayers)}),
                  .gpuLayers = gpuLayers,
                  .cpuMoeLayers = cpuMoeLayers};

    const auto add = [](float sum, double share) { return sum + static_cast<float>(share); };
    const float allShares = std::accumulate(dealing.shares.begin(), dealing.shares.end(), 0.0F, add);
    float sharesSoFar = 0;
    Holding* outputHome = &layout.host;
    Count takenBefore = 0;
    layout.stages.reserve(dealing.shares.size());
    for (const double share : dealing.shares) {
        sharesSoFar = add(sharesSoFar, share);
        const Count taken = dealing.shares.size() == 1 ? gpuLayers : slotsBefore(sharesSoFar / allShares, gpuLayers);
        const Count end = std::min(slots - gpuLayers + taken, layers);
        layout.stages.push_back({layout.stages.size() * dealing.gpusPerStage, dealing.gpusPerStage,
                                 sized.layerSums.holding({first, end}, {std::clamp(cpuMoeLayers, first, end), end})});
        if (std::exchange(takenBefore, taken) < taken)
            outputHome = &layout.stages.back().holding;
        first = end;
    }

    Holding& tableHome = dealing.tablesInRam || layout.stages.empty() ? layout.host : layout.stages.front().holding;
    tableHome.tables += sized.lookupTables;
    // The output matrix is never copied to a GPU for a prompt, so it is no candidate for the largest tensor.
    outputHome->dense += {.bytes = sized.output.bytes,
                          .readBytes = sized.output.readBytes,
                          .readParameters = sized.output.readParameters};
    ++outputHome->heldSlots;
    if (outputHome != &tableHome && dealing.copiesTiedOutput)
        outputHome->tables += sized.tiedOutput;
    return layout;
}

std::vector<double> sharesOfGpus(const Rig& rig, std::span<const double> given)
{
    std::vector<double> shares(rig.gpus.size());
    std::copy_n(given.begin(), std::min(given.size(), shares.size()), shares.begin());
    if (std::ranges::all_of(shares, [](double share) { return static_cast<float>(share) == 0; })) {
        for (std::size_t gpu = 0; gpu < shares.size(); ++gpu)
            shares[gpu] = std::max(rig.usable(gpu), Bytes(1)).real();
    }
    return shares;
}

} // namespace rigfit
