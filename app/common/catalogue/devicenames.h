#pragma once

#include "core/base/namematcher.h"
#include "core/hardware/device.h"

namespace rigfit {

Naming namingOf(const Gpu& gpu);
/// Of planning with RAM alone.
Naming noGpuNaming();
bool meansNoGpu(std::string_view name);

/// The one device that a name as people write it means, in the largest size that the name allows. Throws if that is not
/// sure.
Gpu gpuCalled(std::string_view name, std::span<const DevicePtr> devices);
/// The same for `DDR5 6000` or `ddr4-3200 8 channels`. Two channels are meant unless it says otherwise.
const RamKind& ramCalled(std::string_view name, std::span<const RamKind> kinds);

} // namespace rigfit
