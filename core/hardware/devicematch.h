#pragma once

#include "core/hardware/device.h"

#include <span>

namespace rigfit {

/// The catalogue's device for a name as a driver spells it, such as "NVIDIA GeForce RTX 3060". The memory that the
/// driver reports picks among variants. Gives nothing rather than a near namesake.
DevicePtr matchDevice(std::span<const DevicePtr> devices, std::string_view driverName, std::optional<Bytes> memory);

/// Whether a driver or a backend might give the device this name. One that tells no product fits every device.
bool couldName(std::string_view driverName, const Device& device);

/// The Apple chip with this name ("Apple M4 Max"), in the bin nearest to its GPU cores that is sold with this memory.
DevicePtr matchAppleChip(std::span<const DevicePtr> devices, std::string_view chip, Bytes memory,
                         std::optional<Count> gpuCores);

/// A unified machine in the size on the box, given the somewhat smaller size that its system sees.
Gpu unifiedMachine(DevicePtr device, std::optional<Bytes> seen);

/// The RAM that is fitted, given the somewhat smaller size that the system sees.
Bytes fittedRam(Bytes seen);

} // namespace rigfit
