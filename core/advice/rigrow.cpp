#include "core/advice/rigrow.h"

#include "core/base/namewords.h"

#include <algorithm>
#include <iterator>

namespace rigfit {

Count RigTargets::mostCardsOf(const Device& device) const
{
    return mostCards.value_or(device.deviceClass == DeviceClass::DataCenter ? limits::gpus : inOneCase);
}

std::vector<DevicePtr> RigFilter::among(std::span<const DevicePtr> devices) const
{
    const std::vector<std::string> words = nameWords(foldedName(name));
    std::vector<DevicePtr> wanted;
    std::ranges::copy_if(devices, std::back_inserter(wanted), [&](const DevicePtr& device) {
        return vendor.value_or(device->vendor) == device->vendor &&
               deviceClass.value_or(device->deviceClass) == device->deviceClass &&
               (words.empty() || holdsWords(vendorNames[device->vendor] + ' ' + device->name, words));
    });
    return wanted;
}

std::span<const RigRow> RigAdvice::picks() const
{
    return {rows.begin(), std::ranges::find_if(rows, [](const RigRow& row) { return row.picks.empty(); })};
}

} // namespace rigfit
