#pragma once

#include "app/common/machine/probes.h"
#include "core/hardware/rig.h"

#include <span>

namespace rigfit {

/// A GPU that is not in the catalogue. Nothing tells its bandwidth, so the user must.
struct UnknownGpu {
    QString name;
    std::optional<Bytes> memory;
};

struct DetectedMachine {
    std::vector<Gpu> gpus;
    std::vector<UnknownGpu> unknownGpus;
    std::vector<std::optional<Bytes>> inUse; ///< on each of the first GPUs, where its driver says
    std::optional<Bytes> gpuLimit;
    std::optional<Bytes> ram;
    bool olderMacOs = false;
    bool timedOut = false;
    int hiddenGpus = 0; ///< by CUDA_VISIBLE_DEVICES

    /// The rig with what was found. The kind of RAM cannot be read, and stays.
    Rig appliedTo(Rig rig) const;
};

/// Blocks while the system's programs run.
DetectedMachine detectMachine(std::span<const DevicePtr> devices, const Probes& probes = {});

/// What the user should check by hand.
QStringList machineNotes(const DetectedMachine& machine);

} // namespace rigfit
