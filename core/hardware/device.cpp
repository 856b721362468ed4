#include "core/hardware/device.h"

#include "core/base/limits.h"
#include "core/base/text.h"

namespace rigfit {

std::string Gpu::spec() const
{
    if (device->deviceClass == DeviceClass::Custom)
        return "custom:" + sizeSpec(size) + ':' + plainNumber(device->bandwidth);
    return device->isUnified() ? device->id + ':' + sizeSpec(size) : device->id;
}

Gpu gpuOf(DevicePtr device)
{
    const Bytes size = device->sizes.back();
    return {std::move(device), size};
}

Gpu customGpu(std::string name, Bytes usable, double bandwidth, std::optional<double> teraflops)
{
    Device device;
    device.id = "custom";
    device.name = std::move(name);
    device.allocatable = inRange(Input{"gpu"}, usable, mebibytes(1), limits::memory);
    device.sizes = {usable};
    device.bandwidth = inRange(Input{"gpu"}, bandwidth, limits::leastBandwidth, limits::bandwidth);
    device.teraflops = teraflops;
    return gpuOf(std::make_shared<const Device>(std::move(device)));
}

std::string sizeSpec(Bytes size)
{
    for (const auto& [unit, name] : {std::pair(gibibytes(1), "GiB"), std::pair(mebibytes(1), "MiB")}) {
        if (size.count() % unit.count() == 0)
            return std::to_string(size.count() / unit.count()) + name;
    }
    return std::to_string(size.count()) + 'B';
}

Backend usualBackend(Vendor vendor)
{
    switch (vendor) {
    case Vendor::Amd: return Backend::Rocm;
    case Vendor::Intel: return Backend::Sycl;
    case Vendor::Apple: return Backend::Metal;
    default: return Backend::Cuda;
    }
}

bool runsOn(Backend backend, Vendor vendor)
{
    return vendor == Vendor::Other || backend == Backend::Vulkan || backend == usualBackend(vendor);
}

} // namespace rigfit
