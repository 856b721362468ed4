#pragma once

#include "core/hardware/device.h"

namespace rigfit {

/// What a rig is taken to be until the user says otherwise. docs/method.md gives the evidence.
namespace assumed {
constexpr Bytes displayMemory = mebibytes(768);
constexpr Bytes runtimeContext = mebibytes(500);
constexpr Bytes ramKeptBySystem = gibibytes(4);
} // namespace assumed

struct Rig {
    std::vector<Gpu> gpus; ///< none means RAM alone
    Ram ram;
    std::optional<Bytes> inUse;       ///< on the first GPU, where a display is assumed without it
    std::vector<Bytes> inUseOnOthers; ///< from the second GPU on; those beyond the list are idle
    std::optional<Bytes> gpuLimit;    ///< a raised or lowered limit on the GPU's share of unified memory
    bool olderMacOs = false;
    std::optional<Backend> backend;

    /// The CPU works in the first GPU's memory, so there is no RAM beside it.
    bool hasOneMemory() const { return !gpus.empty() && gpus.front().device->isUnified(); }
    /// As sold, before anything is kept back.
    Bytes memoryOfGpus() const;
    bool hasMixedVendors() const;
    /// The first device that only the generic engine takes, if there is one.
    const Device* genericOnlyDevice() const;
    bool hasUnlikeGpus() const;
    Backend activeBackend() const;

    /// What was in use on a later GPU stays known only while the cards up to it stay.
    void replaceGpus(std::vector<Gpu> others);

    /// What a runtime could allocate on the GPU if nothing else used it.
    Bytes allocatable(std::size_t gpu) const;
    Bytes usedByOthers(std::size_t gpu) const;
    Bytes usable(std::size_t gpu) const;
    Bytes usableRam() const;

    bool operator==(const Rig&) const = default;
};

/// Metal's recommendedMaxWorkingSetSize on a Mac with this much memory.
Bytes metalLimit(Bytes memory, bool olderMacOs);

} // namespace rigfit
