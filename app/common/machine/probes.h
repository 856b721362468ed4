#pragma once

#include "app/common/machine/windowsfacts.h"
#include "app/common/system/system.h"

#include <chrono>
#include <functional>

namespace rigfit {

/// What a system's program prints, which is empty if it is missing or fails. Nothing if it takes too long.
std::optional<QString> outputOfProgram(const QString& program, const QStringList& arguments,
                                       std::chrono::milliseconds timeout = std::chrono::seconds(5));

/// How the system is asked. Tests put stand-ins here.
struct Probes {
    System system = thisSystem;
    std::function<std::optional<QString>(const QString&, const QStringList&)> run =
        [](const QString& program, const QStringList& arguments) { return outputOfProgram(program, arguments); };
    std::function<WindowsFacts()> askWindows = windowsFacts;
    QString root = QStringLiteral("/");                                    ///< of Linux's sys, proc and usr
    QString visibleDevices = qEnvironmentVariable("CUDA_VISIBLE_DEVICES"); ///< null if unset; empty hides every GPU
};

/// A GPU as its driver names it.
struct SeenGpu {
    QString name;
    std::optional<Bytes> memory; ///< of an integrated one, what the firmware sets aside
    std::optional<Bytes> free;
    Bytes shared; ///< the RAM that it may use as well
};

struct SeenAppleChip {
    QString name;
    std::optional<Count> gpuCores;
    std::optional<Bytes> gpuLimit;
    int macOs = 0; ///< the major version; 0 if unknown
};

/// What the probes saw, before the catalogue is asked.
struct Sighting {
    std::optional<Bytes> ram; ///< that the system can use
    std::vector<SeenGpu> gpus;
    std::optional<SeenAppleChip> appleChip;
    int hiddenGpus = 0; ///< by CUDA_VISIBLE_DEVICES
    bool timedOut = false;

    QString outputOf(const Probes& probes, const QString& program, const QStringList& arguments);
};

Sighting probeLinux(const Probes& probes);
Sighting probeWindows(const Probes& probes);
Sighting probeMac(const Probes& probes);

/// NVIDIA's cards in CUDA's order, from the first of these copies of nvidia-smi that answers.
Sighting probeNvidia(const Probes& probes, const QStringList& programs);

/// Nothing for "[N/A]" and the like, which mean unknown rather than zero.
std::optional<Bytes> sizeIn(const QString& text, Bytes unit);
/// The first group of the first line that matches, in any case.
QString captured(const QString& text, const QString& pattern);

} // namespace rigfit
