#pragma once

#include "core/hardware/rig.h"

#include <QStringList>

#include <chrono>
#include <span>

namespace rigfit {

/// Where to look. Tests point these at stand-ins.
struct Probes {
    QStringList nvidiaSmi{QStringLiteral("nvidia-smi"), QStringLiteral("/usr/lib/wsl/lib/nvidia-smi"),
                          QStringLiteral("C:/Program Files/NVIDIA Corporation/NVSMI/nvidia-smi.exe")};
    QString sysctl = QStringLiteral("/usr/sbin/sysctl");
    QString systemProfiler = QStringLiteral("/usr/sbin/system_profiler");
    QString root = QStringLiteral("/");      ///< of sys/class/drm, proc/meminfo and usr/share/libdrm
    std::chrono::milliseconds timeout{5000}; ///< for each program
    QString visibleDevices = qEnvironmentVariable("CUDA_VISIBLE_DEVICES"); ///< null if unset; empty hides every GPU
};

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
