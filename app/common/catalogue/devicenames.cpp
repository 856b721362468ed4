#include "app/common/catalogue/devicenames.h"

#include "app/common/catalogue/catalogue.h"
#include "core/base/json.h"
#include "core/base/namewords.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace rigfit {
namespace {

std::vector<std::string> spareWordsOf(Vendor vendor)
{
    switch (vendor) {
    case Vendor::Nvidia:
        return {"geforce", "rtx", "gtx", "tesla", "blackwell", "workstation", "jetson", "dgx", "modified"};
    case Vendor::Amd: return {"radeon", "rx", "instinct", "ryzen", "ai", "pro"};
    case Vendor::Intel: return {"arc", "pro"};
    case Vendor::Apple: return {"apple", "gpu"};
    case Vendor::Huawei: return {"ascend", "atlas"};
    case Vendor::MooreThreads: return {"mtt"};
    case Vendor::Other: break;
    }
    return {};
}

/// The keys of a table in device-names.json whose lists have this id.
void addKeysListing(const std::string& id, const char* table, std::vector<std::string>& keys)
{
    static const Json tables = Json::parse(resourceText("device-names.json"));
    for (const auto& [key, ids] : tables.at(table).items()) {
        if (std::ranges::count(ids.get<std::vector<std::string>>(), id) > 0)
            keys.push_back(key);
    }
}

} // namespace

Naming namingOf(const Gpu& gpu)
{
    const Device& device = *gpu.device;
    Naming naming{{device.id, device.name},
                  {vendorNames[device.vendor], sizeSpec(gpu.size), "GPU", "graphics", "edition", "generation"},
                  spareWordsOf(device.vendor)};
    naming.hints.push_back(deviceClassNames[device.deviceClass]);
    addKeysListing(device.id, "aliases", naming.names);
    addKeysListing(device.id, "products", naming.hints);
    // An id or an alias may be typed with a brand that only the full name has.
    for (const std::string& word : nameWords(foldedName(device.name))) {
        if (std::ranges::count(naming.spare, word) > 0)
            naming.hints.push_back(word);
    }
    return naming;
}

Naming noGpuNaming()
{
    return {.names = {"none", "CPU", "CPU only", "no GPU", "RAM", "RAM only", "纯CPU", "无显卡"}};
}

bool meansNoGpu(std::string_view name)
{
    return NameMatcher(std::array{noGpuNaming()}).match(name).isSure;
}

Gpu gpuCalled(std::string_view name, std::span<const DevicePtr> devices)
{
    std::vector<Naming> namings;
    for (const DevicePtr& device : devices) {
        Naming& naming = namings.emplace_back(namingOf(gpuOf(device)));
        std::ranges::transform(std::span(device->sizes).first(device->sizes.size() - 1),
                               std::back_inserter(naming.hints), sizeSpec);
    }
    const NameMatcher matcher(namings);
    const NameMatch found = matcher.match(name);
    if (found.choices.empty()) { // its last word may be a size that the device never had
        if (const NameMatch shorter = matcher.match(name.substr(0, name.rfind(' '))); shorter.isSure)
            throwUnknownName("--gpu", name, {devices[shorter.choices.front()]->id});
    }
    const DevicePtr& device = devices[found.isSure ? found.choices.front() : matcher.choose("--gpu", name)];
    for (auto size = device->sizes.rbegin(); size != device->sizes.rend(); ++size) {
        if (!NameMatcher(std::array{namingOf({device, *size})}).match(name).choices.empty())
            return {device, *size};
    }
    throwUnknownName("--gpu", name, {device->id}); // it gives two sizes
}

const RamKind& ramCalled(std::string_view name, std::span<const RamKind> kinds)
{
    const std::map<Count, std::string> channelWords{{1, "single"}, {2, "dual"}, {4, "quad"}};
    std::vector<Naming> namings;
    for (const RamKind& kind : kinds) {
        Naming& naming = namings.emplace_back(Naming{{kind.id}, {"channel", "channels", "MHz", "MT/s"}});
        for (const char* unit : {"channel", "channels", "通道"})
            naming.names.push_back(kind.name + ' ' + std::to_string(kind.channels) + unit);
        if (const auto word = channelWords.find(kind.channels); word != channelWords.end())
            naming.names.push_back(kind.name + ' ' + word->second);
        if (kind.channels == 2)
            naming.names.push_back(kind.name);
    }
    return kinds[NameMatcher(namings).choose("--ram", name)];
}

} // namespace rigfit
