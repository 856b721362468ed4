#include "core/engines/vllm/pipeline.h"

#include "core/engines/vllm/settings.h"

#include <numeric>
#include <utility>

namespace rigfit::vllm {

namespace {

/// Whole layers in these proportions, and at least one for each stage.
std::vector<double> inProportion(Count layers, const std::vector<double>& shares)
{
    const double whole = std::accumulate(shares.begin(), shares.end(), 0.0);
    std::vector<double> counts;
    counts.reserve(shares.size());
    double share = 0;
    double dealt = 0;
    for (const double part : shares) {
        share += part;
        const double laterStages = real(std::ssize(shares) - std::ssize(counts) - 1);
        const double end = std::clamp(std::round(real(layers) * share / whole), dealt + 1, real(layers) - laterStages);
        counts.push_back(end - std::exchange(dealt, end));
    }
    return counts;
}

/// What each stage has for layers and their cache: the memory of its smallest GPU, less what only it holds.
std::vector<double> roomOfStages(const Scenario& scenario)
{
    const SizedModel& sized = *scenario.sized;
    const Count shards = scenario.count(tensorParallel);
    std::vector<double> room(scenario.count(pipelineParallel), std::numeric_limits<double>::max());
    for (Count gpu = 0; gpu < gpusUsed(scenario); ++gpu) {
        double& stage = room[(gpu / shards) % room.size()];
        stage = std::min(stage, scenario.rig.allocatable(gpu).real() * scenario.number(utilization));
    }
    if (std::ranges::adjacent_find(room, std::not_equal_to()) == room.end())
        return {};
    room.front() -= sized.lookupTables.real() / real(shards);
    room.back() -= (sized.output.bytes + sized.tiedOutput).real() / real(shards);
    for (double& stage : room)
        stage = std::max(stage - gibibytes(1).real(), 1.0); // about the overhead
    return room;
}

std::vector<double> partitionFor(const Scenario& scenario)
{
    const Count layers = scenario.model().loadedLayers();
    const Count stages = scenario.count(pipelineParallel);
    if (stages == 1)
        return {real(layers)};
    const SettingValue* given = scenario.given(layerPartition);
    const std::vector<double> shares = given && std::ssize(*given) == stages ? *given : roomOfStages(scenario);
    return shares.empty() ? evenPartition(layers, stages) : inProportion(layers, shares);
}

} // namespace

Layout layoutFor(const Scenario& scenario)
{
    if (scenario.rig.gpus.empty())
        return layOut(*scenario.sized, {});
    std::vector<double> slots = partitionFor(scenario);
    slots.back() += real(slotCount(*scenario.sized) - scenario.model().loadedLayers());
    Layout layout =
        layOut(*scenario.sized,
               {.shares = std::move(slots), .gpusPerStage = scenario.count(tensorParallel), .copiesTiedOutput = true});
    layout.replicas = scenario.count(replicas);
    return layout;
}

std::vector<double> evenPartition(Count layers, Count stages)
{
    std::vector<double> counts(stages, real(layers / stages));
    for (Count extra = 0; extra < layers % stages; ++extra)
        ++counts[stages - 2 - extra];
    return counts;
}

std::vector<double> partitionOf(const Layout& layout)
{
    return layout.byStage(&Holding::layers);
}

std::optional<Scenario> pipelined(const Scenario& scenario)
{
    const Rig& rig = scenario.rig;
    const Count gpus = std::ssize(rig.gpus);
    const bool unequal = std::ranges::adjacent_find(rig.gpus, std::not_equal_to(), &Gpu::size) != rig.gpus.end();
    if (scenario.isGiven(pipelineParallel) || scenario.isGiven(replicas) || (gpusUsed(scenario) >= gpus && !unequal))
        return std::nullopt;
    Count shards = unequal ? 1 : gpus;
    while (shards > 1 && (gpus % shards != 0 || !dividesHeads(*scenario.sized, shards)))
        --shards;
    if (shards == gpus || gpus / shards > scenario.model().loadedLayers())
        return std::nullopt;
    Scenario spread = scenario;
    spread.settings.reset(tensorParallel);
    spread.settings.set(pipelineParallel, real(gpus / shards));
    return spread;
}

} // namespace rigfit::vllm
