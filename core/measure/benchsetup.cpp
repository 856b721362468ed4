#include "core/measure/benchsetup.h"

#include "core/base/text.h"
#include "core/hardware/devicematch.h"

#include <algorithm>

namespace rigfit {
namespace {

Objection quoting(Doubt doubt, const std::vector<std::string>& words)
{
    constexpr std::size_t longest = 120;
    std::string evidence;
    for (const std::string& word : words)
        evidence += (evidence.empty() || word.empty() ? "" : ", ") + word;
    return {doubt, evidence.substr(0, longest)};
}

/// A build lists these beside its GPU backend, whether or not it uses them.
bool drivesGpus(const std::string& backend)
{
    constexpr auto helpers = std::to_array<std::string_view>({"cpu", "blas", "zendnn", "rpc", "none"});
    return std::ranges::count(helpers, lowerCased(backend)) == 0;
}

bool isBackendOf(const std::string& backend, const Rig& rig)
{
    const std::string name = lowerCased(backend);
    if (name == "cann")
        return rig.gpus.front().device->vendor == Vendor::Huawei;
    return (name == "mtl" ? "metal" : name) == lowerCased(backendNames[rig.activeBackend()]);
}

bool backendAgrees(const BenchRow& row, const Rig& rig)
{
    // A GPU reads a prompt even if it holds no layer.
    if (rig.gpus.empty())
        return (row.gpuLayers == 0 && (!row.prompt || !row.lendsGpu)) || std::ranges::none_of(row.backends, drivesGpus);
    return row.backends.empty() ||
           std::ranges::any_of(row.backends, [&](const std::string& backend) { return isBackendOf(backend, rig); });
}

/// llama.cpp lists an integrated GPU beside a card, and leaves it idle.
bool looksIntegrated(const std::string& name)
{
    const std::string plain = lowerCased(name);
    return contains(plain, "graphics") || contains(plain, "processor");
}

std::vector<std::string> workingGpus(const BenchRow& row, const Rig& rig)
{
    std::vector<std::string> names;
    const bool hasSpare = row.gpus.size() > rig.gpus.size() && !row.split.empty();
    for (std::size_t gpu = 0; gpu < row.gpus.size(); ++gpu) {
        if (!hasSpare || (gpu < row.split.size() && row.split[gpu] > 0))
            names.push_back(row.gpus[gpu]);
    }
    return names;
}

bool devicesAgree(const BenchRow& row, const Rig& rig)
{
    if (rig.gpus.empty())
        return true;
    if (splitOver(row, rig).size() > rig.gpus.size())
        return false;
    if (row.gpus.empty())
        return true;
    std::vector<std::string> unclaimed = workingGpus(row, rig);
    // A name that tells nothing agrees with any device, so the telling ones are claimed first.
    std::ranges::stable_partition(unclaimed, [](const std::string& name) { return !looksIntegrated(name); });
    for (const Gpu& gpu : rig.gpus) {
        const auto name =
            std::ranges::find_if(unclaimed, [&](const std::string& one) { return couldName(one, *gpu.device); });
        if (name == unclaimed.end())
            return false;
        unclaimed.erase(name);
    }
    return std::ranges::all_of(unclaimed, looksIntegrated);
}

} // namespace

std::optional<Objection> mismatchOf(const BenchRow& row, const Rig& rig)
{
    if (!backendAgrees(row, rig))
        return quoting(Doubt::OtherBackend, row.backends);
    if (!devicesAgree(row, rig))
        return quoting(Doubt::OtherDevice, workingGpus(row, rig));
    if (!rig.gpus.empty() && !row.unplannedOptions.empty())
        return quoting(Doubt::OtherPlacement, row.unplannedOptions);
    return std::nullopt;
}

std::vector<double> splitOver(const BenchRow& row, const Rig& rig)
{
    std::vector<double> shares = row.split;
    if (shares.size() > rig.gpus.size())
        std::erase(shares, 0.0);
    return shares;
}

} // namespace rigfit
