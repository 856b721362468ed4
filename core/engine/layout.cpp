#include "core/engine/layout.h"

#include "core/base/search.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace rigfit {

namespace {

/// Where each share ends, from 0 to 1, in llama.cpp's own single precision.
std::vector<float> shareEnds(const std::vector<double>& shares)
{
    std::vector<float> ends(shares.size());
    std::ranges::transform(shares, ends.begin(), [](double share) { return static_cast<float>(share); });
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    const float total = ends.back();
    for (float& end : ends)
        end /= total;
    return ends;
}

/// The sum of parts of one file, whose size did not overflow. A search lays a model out thousands of times.
WeightGroup sumOf(std::span<const SizedLayer> layers, WeightGroup SizedLayer::* group)
{
    WeightGroup sum;
    Count bytes = 0;
    for (const SizedLayer& layer : layers) {
        const WeightGroup& one = layer.*group;
        bytes += one.bytes.count();
        sum.largestTensor = Bytes(std::max(sum.largestTensor.count(), one.largestTensor.count()));
        sum.readBytes += one.readBytes;
        sum.readParameters += one.readParameters;
    }
    sum.bytes = Bytes(bytes);
    return sum;
}

void addExperts(std::span<const SizedLayer> layers, Holding& home)
{
    home.experts += sumOf(layers, &SizedLayer::experts);
    for (const SizedLayer& layer : layers)
        home.expertLayers += layer.experts.readBytes > 0 ? layer.runs : 0;
}

void addAllButExperts(std::span<const SizedLayer> layers, Holding& home)
{
    home.dense += sumOf(layers, &SizedLayer::dense);
    home.heldSlots += std::ssize(layers);
    Count loaded = 0;
    Count runs = 0;
    for (const SizedLayer& layer : layers) {
        if (layer.cacheKind)
            home.cacheLayers[*layer.cacheKind] += layer.runs;
        if (!layer.loaded)
            continue;
        ++loaded;
        runs += layer.runs;
        if (!layer.state.isZero()) {
            home.state += layer.state;
            home.recurrentLayers += layer.runs;
        }
    }
    home.layers += loaded;
    home.layerRuns += runs;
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
    Layout layout;
    layout.host.cacheLayers.resize(sized.cacheKinds.size());
    layout.stages.reserve(dealing.shares.size());
    for (std::size_t stage = 0; stage < dealing.shares.size(); ++stage)
        layout.stages.push_back({stage * dealing.gpusPerStage, dealing.gpusPerStage, layout.host});
    if (!layout.stages.empty()) {
        layout.gpuLayers = std::min(dealing.gpuLayers.value_or(slots), slots);
        layout.cpuMoeLayers = sized.hasExperts() ? std::min(dealing.cpuMoeLayers, slots - 1) : 0;
    }

    const std::vector<float> ends = layout.stages.size() > 1 ? shareEnds(dealing.shares) : std::vector<float>();
    const auto homeOf = [&](Count slot) -> Holding& {
        const Count offloaded = slot - (slots - layout.gpuLayers);
        if (offloaded < 0)
            return layout.host;
        if (layout.stages.size() == 1)
            return layout.stages.front().holding;
        const float position = static_cast<float>(offloaded) / static_cast<float>(layout.gpuLayers);
        return layout.stages[std::ranges::upper_bound(ends, position) - ends.begin()].holding;
    };
    const auto between = [&](Count first, Count end) { return std::span(sized.layers).subspan(first, end - first); };
    for (Count first = 0; first < slots - 1;) {
        Holding& home = homeOf(first);
        const Count end = lastWhere(first, slots - 2, [&](Count slot) { return &homeOf(slot) == &home; }) + 1;
        addAllButExperts(between(first, end), home);
        const Count firstAtHome = std::clamp(layout.cpuMoeLayers, first, end);
        addExperts(between(first, firstAtHome), layout.host);
        addExperts(between(firstAtHome, end), home);
        first = end;
    }

    Holding& tableHome = dealing.tablesInRam || layout.stages.empty() ? layout.host : layout.stages.front().holding;
    tableHome.tables += sized.lookupTables;
    Holding& outputHome = homeOf(slots - 1);
    // The output matrix is never copied to a GPU for a prompt, so it is no candidate for the largest tensor.
    outputHome.dense += {.bytes = sized.output.bytes,
                         .readBytes = sized.output.readBytes,
                         .readParameters = sized.output.readParameters};
    ++outputHome.heldSlots;
    if (&outputHome != &tableHome && dealing.copiesTiedOutput)
        outputHome.tables += sized.tiedOutput;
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
