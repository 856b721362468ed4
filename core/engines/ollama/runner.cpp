#include "core/engines/ollama/runner.h"

#include "core/engine/commonsettings.h"
#include "core/engine/enginemodel.h"
#include "core/engines/llamacpp/allocation.h"
#include "core/engines/llamacpp/search.h"
#include "core/engines/ollama/settings.h"

#include <algorithm>
#include <utility>

namespace rigfit::ollama {

namespace {

constexpr Bytes fitMargin = gibibytes(1); ///< what llama-server's --fit leaves free on each GPU

/// As given, or else over the GPUs that Ollama chooses.
std::vector<double> splitOf(const Scenario& scenario)
{
    return scenario.isGiven(llamacpp::tensorSplit) ? llamacpp::givenSplit(scenario) : chosenShares(scenario);
}

Layout residentLayout(const Scenario& scenario)
{
    return llamacpp::layoutFor(scenario.rig, *scenario.sized, {.split = splitOf(scenario)});
}

/// llama.cpp works on the first GPU and has a context on each, but Ollama hides from it those that it leaves idle.
/// Returns the first of the others.
std::size_t hideIdleGpus(const Scenario& runner, Usage& usage)
{
    if (std::ranges::none_of(usage.gpus, [](const Memory& gpu) { return gpu.weights.isZero(); }))
        return 0;
    const std::vector<double> shares = chosenShares(runner);
    const std::size_t first = std::ranges::find_if(shares, [](double share) { return share > 0; }) - shares.begin();
    Memory& working = usage.gpus[first];
    for (std::size_t gpu = 0; gpu < shares.size(); ++gpu) {
        Memory& idle = usage.gpus[gpu];
        if (shares[gpu] > 0 || !idle.weights.isZero())
            continue;
        const Bytes more = std::max(idle.compute - working.compute, Bytes());
        working.compute += more;
        working.overhead += runner.isGiven(common::overhead) ? Bytes() : more;
        idle.compute = idle.overhead = {};
    }
    return first;
}

bool keepsProjectorInRam(const Scenario& runner, const Layout& layout, Bytes free)
{
    const bool hasNumGpu = runner.isGiven(gpuLayers) || runner.isGiven(llamacpp::tensorSplit);
    const bool isPartial = hasNumGpu && layout.gpuLayers < slotCount(*runner.sized);
    return runner.projector && (isPartial || free < runner.projector->weights + fitMargin);
}

Usage usageOfRunner(const Scenario& runner, const Layout& layout, Tokens context)
{
    Usage usage = llamacpp::usageOf(runner, layout, context);
    if (llamacpp::hasRamBesideGpus(runner)) {
        const Bytes projector = std::exchange(usage.gpus.front().projector, {});
        Memory& first = usage.gpus[hideIdleGpus(runner, usage)];
        (keepsProjectorInRam(runner, layout, first.usable) ? usage.host : first).projector = projector;
        usage.fullestGpu.reset();
        usage.findFullest();
        usage.verdict = verdictOf(usage.fullest(), usage.headroomPercent);
    }
    return usage;
}

/// As llama-server sees it.
Rig withoutIdleGpus(const Rig& rig, std::span<const double> shares)
{
    Rig seen = rig;
    seen.replaceGpus({});
    for (std::size_t gpu = 0; gpu < shares.size(); ++gpu) {
        if (shares[gpu] == 0)
            continue;
        if (seen.gpus.empty())
            seen.inUse = rig.usedByOthers(gpu);
        else
            seen.inUseOnOthers.push_back(rig.usedByOthers(gpu));
        seen.gpus.push_back(rig.gpus[gpu]);
    }
    return seen;
}

/// What --fit is left to place: the runner with the margin that it keeps free. Nothing if that fits as it is.
std::optional<Scenario> runnerToFit(const Scenario& scenario)
{
    Scenario runner = runnerOf(scenario);
    const std::vector<double> shares = chosenShares(scenario);
    double percent = scenario.number(common::headroom);
    for (const double free : shares)
        percent = std::max(percent, free > 0 ? 100 * fitMargin.real() / free : 0);
    runner.settings.set(common::headroom, std::min(percent, common::headroom.most));

    if (usageOfRunner(runner, residentLayout(scenario), scenario.context).verdict == Verdict::Fits)
        return std::nullopt;
    if (std::ranges::count(shares, 0) > 0)
        runner.rig = withoutIdleGpus(scenario.rig, shares);
    return runner;
}

Layout fittedLayout(const Scenario& scenario)
{
    const auto runner = runnerToFit(scenario);
    if (!runner)
        return residentLayout(scenario);
    llamacpp::Placement placement = llamacpp::fastestPlacement(*runner, usageOfRunner);
    if (runner->rig.gpus.size() < scenario.rig.gpus.size()) {
        const std::vector<double> ofSeen = sharesOfGpus(runner->rig, placement.split);
        placement.split = chosenShares(scenario);
        auto next = ofSeen.begin();
        for (double& share : placement.split)
            share = share > 0 ? *next++ : 0;
    }
    return llamacpp::layoutFor(scenario.rig, *scenario.sized, placement);
}

} // namespace

Scenario runnerWith(const Scenario& scenario, Tokens ubatch)
{
    Scenario runner = scenario;
    runner.settings.resetIf([&](std::string_view key) { return !scenario.engine().setting(key); });
    runner.settings.set(microBatch, ubatch.real());
    runner.settings.set(flashAttention, scenario.number(flashAttention));
    runner.batch = slotsOf(scenario);
    runner.draft.reset();
    runner.cache.keys = runner.cache.values = cacheTypeOf(scenario);
    if (!runner.projector)
        runner.projector = scenario.model().vision;
    return runner;
}

Scenario runnerOf(const Scenario& scenario)
{
    return runnerWith(scenario, scenario.tokens(microBatch));
}

CacheType cacheTypeOf(const Scenario& scenario)
{
    return scenario.cache.keys == CacheType::F16 ? scenario.cache.values : scenario.cache.keys;
}

Tokens usualMicroBatch(const Scenario& scenario)
{
    const std::vector<Tokens> sizes = microBatchesFor(scenario);
    return *std::find_if(sizes.begin(), sizes.end() - 1, [&](Tokens size) {
        return usageOfRunner(runnerWith(scenario, size), residentLayout(scenario), scenario.context).verdict ==
               Verdict::Fits;
    });
}

bool placesByFit(const Scenario& scenario)
{
    return llamacpp::hasRamBesideGpus(scenario) && scenario.isOn(automaticPlacement);
}

Layout layoutOf(const Scenario& scenario)
{
    if (placesByFit(scenario))
        return fittedLayout(scenario);
    return llamacpp::layoutFor(scenario.rig, *scenario.sized,
                               {scenario.count(gpuLayers), scenario.count(cpuMoeLayers), splitOf(scenario)});
}

Usage usageOf(const Scenario& scenario, const Layout& layout, Tokens context)
{
    return usageOfRunner(runnerOf(scenario), layout, context);
}

bool anyLayoutHolds(const Scenario& scenario, Verdict worst)
{
    if (placesByFit(scenario)) { // --fit keeps more free than the plan asks for, but only while it can
        auto runner = runnerToFit(scenario);
        if (!runner || llamacpp::plainlyHolds(*runner, Verdict::Fits, usageOfRunner) == true)
            return true;
        runner->settings.set(common::headroom, scenario.number(common::headroom));
        if (llamacpp::plainlyHolds(*runner, worst, usageOfRunner) == false)
            return false;
    }
    return usageOf(scenario, layoutOf(scenario), scenario.context).verdict <= worst;
}

} // namespace rigfit::ollama
