#include "core/engine/command.h"

#include <algorithm>

namespace rigfit {

void Command::add(std::string option, std::string value)
{
    words.push_back(std::move(option));
    words.push_back(std::move(value));
}

std::string Command::placeholder(std::string name)
{
    std::ranges::replace(name, ' ', '-');
    return placeholders.emplace_back(asPath(name));
}

void Command::fixGpuOrder(const Rig& rig)
{
    dependsOnGpuOrder = rig.hasUnlikeGpus();
    if (dependsOnGpuOrder && rig.activeBackend() == Backend::Cuda)
        environment.emplace_back("CUDA_DEVICE_ORDER", "PCI_BUS_ID");
}

std::string asPath(const std::string& location)
{
    return location.starts_with('-') ? "./" + location : location;
}

} // namespace rigfit
