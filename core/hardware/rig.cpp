#include "core/hardware/rig.h"

#include <algorithm>

namespace rigfit {

bool Rig::hasMixedVendors() const
{
    return std::ranges::any_of(gpus, [&](const Gpu& gpu) {
        return usualBackend(gpu.device->vendor) != usualBackend(gpus.front().device->vendor);
    });
}

const Device* Rig::genericOnlyDevice() const
{
    const auto gpu = std::ranges::find_if(gpus, [](const Gpu& one) { return one.device->genericOnly; });
    return gpu == gpus.end() ? nullptr : gpu->device.get();
}

bool Rig::hasUnlikeGpus() const
{
    return std::ranges::adjacent_find(gpus, std::not_equal_to()) != gpus.end();
}

Backend Rig::activeBackend() const
{
    if (backend)
        return *backend;
    // Only Vulkan drives the cards of several vendors in one build.
    if (hasMixedVendors() || std::ranges::any_of(gpus, [](const Gpu& gpu) { return gpu.device->lacksRocm; }))
        return Backend::Vulkan;
    return usualBackend(gpus.empty() ? Vendor::Other : gpus.front().device->vendor);
}

void Rig::replaceGpus(std::vector<Gpu> others)
{
    const auto kept = std::ranges::mismatch(gpus, others).in1 - gpus.begin();
    inUseOnOthers.resize(std::clamp<std::ptrdiff_t>(kept - 1, 0, std::ssize(inUseOnOthers)));
    gpus = std::move(others);
}

Bytes Rig::memoryOfGpus() const
{
    Bytes total;
    for (const Gpu& gpu : gpus)
        total += gpu.size;
    return total;
}

Bytes Rig::allocatable(std::size_t gpu) const
{
    const auto& [device, size] = gpus[gpu];
    if (!device->isUnified())
        return device->allocatable;
    if (gpuLimit)
        return std::min(*gpuLimit, size);
    return device->vendor == Vendor::Apple ? metalLimit(size, olderMacOs) : size.scaled(device->gpuShare);
}

Bytes Rig::usedByOthers(std::size_t gpu) const
{
    if (gpu > 0)
        return gpu <= inUseOnOthers.size() ? inUseOnOthers[gpu - 1] : Bytes();
    // A laptop's screen is usually on its integrated GPU.
    const bool drivesDisplay = gpus.front().device->deviceClass == DeviceClass::Desktop;
    return inUse.value_or(drivesDisplay ? assumed::displayMemory : Bytes());
}

Bytes Rig::usable(std::size_t gpu) const
{
    return std::max(allocatable(gpu) - usedByOthers(gpu), Bytes());
}

Bytes Rig::usableRam() const
{
    return hasOneMemory() ? Bytes() : std::max(ram.size - assumed::ramKeptBySystem, Bytes());
}

Bytes metalLimit(Bytes memory, bool olderMacOs)
{
    if (olderMacOs)
        return memory.scaled(memory <= gibibytes(32) ? 2.0 / 3 : 0.75);
    // The shares that Metal's logs show, by the least memory in GiB at which each was seen.
    constexpr auto shares = std::to_array<std::pair<Count, double>>(
        {{512, 464.0 / 512}, {256, 0.87}, {128, 0.84}, {64, 0.81}, {32, 0.78}, {16, 0.74}});
    for (const auto& [least, share] : shares) {
        if (memory >= gibibytes(least))
            return memory.scaled(share);
    }
    return memory.scaled(2.0 / 3);
}

} // namespace rigfit
