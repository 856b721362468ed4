#include "core/engines/ollama/scheduler.h"

#include "core/engines/ollama/settings.h"
#include "core/formats/family.h"

#include <algorithm>
#include <numeric>

namespace rigfit::ollama {

namespace {

Count tokensOfAllSlots(const Scenario& scenario)
{
    const Tokens trained = scenario.trainedContext();
    return ((trained.isZero() ? scenario.context : std::min(scenario.context, trained)) * slotsOf(scenario)).count();
}

/// GPUs of several makers need several backends, of which one run has one.
void keepOneBackend(const Rig& rig, std::vector<double>& shares)
{
    if (rig.backend || !rig.hasMixedVendors())
        return;
    std::map<Vendor, double> memory;
    for (std::size_t gpu = 0; gpu < shares.size(); ++gpu)
        memory[rig.gpus[gpu].device->vendor] += shares[gpu];
    const Vendor largest = std::ranges::max_element(memory, {}, [](const auto& entry) { return entry.second; })->first;
    for (std::size_t gpu = 0; gpu < shares.size(); ++gpu)
        shares[gpu] = rig.gpus[gpu].device->vendor == largest ? shares[gpu] : 0;
}

} // namespace

Bytes totalGpuMemory(const Rig& rig)
{
    Bytes total;
    for (std::size_t gpu = 0; gpu < rig.gpus.size(); ++gpu)
        total += rig.allocatable(gpu);
    return total;
}

Tokens bareContext(const Scenario& scenario)
{
    const Bytes memory = totalGpuMemory(scenario.rig);
    Tokens tier(4096);
    if (memory >= gibibytes(47))
        tier = Tokens(262'144);
    else if (memory >= gibibytes(23))
        tier = Tokens(32'768);
    return scenario.trainedContext().isZero() ? tier : std::min(tier, scenario.trainedContext());
}

Count slotsOf(const Scenario& scenario)
{
    return scenario.batch > 1 && familyNamed(scenario.model().family).ollama.oneSlot ? 1 : scenario.batch;
}

bool hasFlashAttention(const Rig& rig)
{
    return std::ranges::none_of(rig.gpus, [](const Gpu& gpu) {
        return gpu.device->architecture == "Kepler" || gpu.device->architecture == "Maxwell";
    });
}

Bytes roughNeed(const Scenario& scenario)
{
    // Keys and values at 2 bytes in every layer, whatever the windows, the state and the cache's type.
    const SizedModel& sized = *scenario.sized;
    Count width = 0;
    for (const CacheKind& kind : sized.cacheKinds) {
        const Attention& shape = kind.shape();
        const bool isKnown = shape.heads > 0 && sized.model->hiddenSize > 0;
        width = std::max(width, shape.kvHeads * (isKnown ? sized.model->hiddenSize / shape.heads : shape.keyDim));
    }
    const Bytes tower = sized.model->vision ? sized.model->vision->weights : Bytes();
    return sized.file + tower + Bytes(4) * std::ssize(sized.model->layers) * width * tokensOfAllSlots(scenario);
}

std::vector<double> chosenShares(const Scenario& scenario)
{
    const Rig& rig = scenario.rig;
    std::vector<double> shares(rig.gpus.size());
    for (std::size_t gpu = 0; gpu < shares.size(); ++gpu)
        shares[gpu] = std::max(rig.usable(gpu).real(), 1.0);
    if (shares.size() < 2 || scenario.isGiven(llamacpp::tensorSplit))
        return shares;
    const auto roomiest = std::ranges::max_element(shares);
    if (scenario.isOn(spread) || roughNeed(scenario).real() > 0.8 * *roomiest) {
        keepOneBackend(rig, shares);
        return shares;
    }
    std::vector<double> one(shares.size());
    one[roomiest - shares.begin()] = *roomiest;
    return one;
}

Bytes freeMemory(const Scenario& scenario)
{
    const std::vector<double> shares = chosenShares(scenario);
    return shares.empty() ? scenario.rig.usableRam()
                          : Bytes::nearest(std::accumulate(shares.begin(), shares.end(), 0.0));
}

std::vector<Tokens> microBatchesFor(const Scenario& scenario)
{
    const Rig& rig = scenario.rig;
    const Count tokens = tokensOfAllSlots(scenario);
    if (!scenario.isOn(flashAttention) && !rig.gpus.empty() && rig.activeBackend() == Backend::Cuda) {
        const bool hasSmallGpu = std::ranges::any_of(
            chosenShares(scenario), [](double free) { return free > 0 && free <= gibibytes(8).real(); });
        return {Tokens(tokens > 4096 && hasSmallGpu ? 256 : 512)};
    }
    const Bytes need = roughNeed(scenario);
    const Bytes free = freeMemory(scenario);
    const auto affords = [&](double share, Bytes surcharge) {
        return need <= free.scaled(share) && need + surcharge <= free.scaled(0.8);
    };
    std::vector<Tokens> sizes;
    if (tokens > 32'768 && affords(0.6, gibibytes(2)))
        sizes.emplace_back(2048);
    if (tokens > 4096 && affords(0.75, mebibytes(768)))
        sizes.emplace_back(1024);
    sizes.emplace_back(512);
    return sizes;
}

} // namespace rigfit::ollama
