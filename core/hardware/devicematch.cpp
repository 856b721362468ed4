#include "core/hardware/devicematch.h"

#include "core/base/text.h"

#include <algorithm>
#include <set>

namespace rigfit {
namespace {

using Words = std::set<std::string>;

/// The words that tell one product from another: without makers, brands, sizes and memory types.
Words tellingWords(std::string_view name)
{
    static const Words noise{"nvidia",      "geforce", "tesla",      "amd",     "radeon", "instinct", "intel",
                             "graphics",    "gpu",     "generation", "edition", "with",   "design",   "modified",
                             "hbm2",        "hbm3",    "hbm3e",      "gb",      "ac",     "tm",       "r",
                             "3e",          "dgx",     "spark",      "jetson",  "agx",    "nvgpu",    "t5000",
                             "workstation", "moore",   "threads"};
    std::string plain = lowerCased(name);
    std::ranges::replace_if(plain, [](char letter) { return contains("-()_,/", {&letter, 1}); }, ' ');
    const std::vector<std::string_view> parts = split(plain, ' ');
    Words words;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const std::string word(parts[index]);
        const auto number = leadingNumber(word);
        const bool isSize = number && (number->rest == "gb" || (index + 1 < parts.size() && parts[index + 1] == "gb"));
        // The SXM part is the one that drivers leave unmarked.
        if (word.empty() || isSize || noise.contains(word) || word.starts_with("sxm"))
            continue;
        if (number && number->rest == "ti")
            words.insert({word.substr(0, word.size() - 2), "ti"});
        else
            words.insert(word);
    }
    return words;
}

/// How far a card's reported memory is from the box, as a share. ECC and decimal labels take up to 7%.
double memoryGap(const Device& device, Bytes memory)
{
    return std::abs(1 - memory.real() / device.sizes.back().real());
}

} // namespace

DevicePtr matchDevice(std::span<const DevicePtr> devices, std::string_view driverName, std::optional<Bytes> memory)
{
    constexpr double widestGap = 0.1;
    const Words words = tellingWords(driverName);
    std::vector<DevicePtr> matches;
    std::ranges::copy_if(devices, std::back_inserter(matches), [&](const DevicePtr& device) {
        const bool sizeAgrees = !memory || device->isUnified() || memoryGap(*device, *memory) < widestGap;
        return sizeAgrees && tellingWords(device->name) == words;
    });
    return matches.size() == 1 ? matches.front() : nullptr;
}

bool couldName(std::string_view driverName, const Device& device)
{
    // Vulkan adds its driver in brackets, and the catalogue adds an Apple chip's cores.
    const auto product = [](std::string_view name) { return tellingWords(name.substr(0, name.find(" ("))); };
    const Words words = product(driverName);
    if (words.empty() || device.deviceClass == DeviceClass::Custom)
        return true;
    if (device.isUnified() && device.vendor != Vendor::Apple) // named after its GPU alone
        return std::ranges::includes(tellingWords(device.name), words);
    return words == product(device.name);
}

DevicePtr matchAppleChip(std::span<const DevicePtr> devices, std::string_view chip, Bytes memory,
                         std::optional<Count> gpuCores)
{
    const std::string prefix = std::string(trimmed(chip)) + " (";
    DevicePtr best;
    double bestGap = 0;
    for (const DevicePtr& device : devices) {
        if (!device->name.starts_with(prefix))
            continue;
        const double cores = leadingNumber(device->name.substr(prefix.size())).value_or(LeadingNumber{}).value;
        // With no core count, the smallest bin is the safe guess.
        const double gap =
            std::abs(cores - real(gpuCores.value_or(0))) + (std::ranges::count(device->sizes, memory) > 0 ? 0 : 1000);
        if (!best || gap < bestGap) {
            best = device;
            bestGap = gap;
        }
    }
    return best;
}

Gpu unifiedMachine(DevicePtr device, std::optional<Bytes> seen)
{
    const auto size = std::ranges::lower_bound(device->sizes, seen.value_or(device->sizes.back()).scaled(0.98));
    const Bytes onTheBox = size == device->sizes.end() ? device->sizes.back() : *size;
    return {std::move(device), onTheBox};
}

Bytes fittedRam(Bytes seen)
{
    return Bytes(roundUp(seen.count(), gibibytes(seen > gibibytes(16) ? 4 : 1).count()));
}

} // namespace rigfit
