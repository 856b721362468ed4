#include "app/common/machine/detector.h"

#include "app/common/wording/tr.h"
#include "core/base/limits.h"
#include "core/hardware/devicematch.h"

#include <algorithm>

namespace rigfit {
namespace {

Sighting probe(const Probes& probes)
{
    if (probes.system == System::Linux)
        return probeLinux(probes);
    return probes.system == System::Windows ? probeWindows(probes) : probeMac(probes);
}

/// The one unified machine whose integrated GPU has this name.
DevicePtr machineAround(std::span<const DevicePtr> devices, const SeenGpu& gpu)
{
    std::vector<DevicePtr> machines;
    std::ranges::copy_if(devices, std::back_inserter(machines), [&](const DevicePtr& device) {
        return device->isUnified() && device->vendor == Vendor::Amd && couldName(gpu.name.toStdString(), *device);
    });
    return machines.size() == 1 ? machines.front() : nullptr;
}

void addGpu(DetectedMachine& machine, std::span<const DevicePtr> devices, const SeenGpu& gpu)
{
    constexpr Bytes mostOfAnIntegrated = gibibytes(2);
    if (const DevicePtr around = machineAround(devices, gpu)) {
        // The system does not see the RAM that the firmware sets aside as VRAM.
        const Bytes setAside = gpu.memory.value_or(Bytes());
        machine.gpus.push_back(unifiedMachine(around, machine.ram.value_or(gpu.shared) + setAside));
        machine.gpuLimit = std::max(setAside, gpu.shared);
    } else if (const DevicePtr device = matchDevice(devices, gpu.name.toStdString(), gpu.memory); !device) {
        if (!gpu.memory || *gpu.memory > mostOfAnIntegrated)
            machine.unknownGpus.push_back({gpu.name, gpu.memory});
    } else if (device->isUnified()) {
        machine.gpus.push_back(unifiedMachine(device, machine.ram));
    } else {
        machine.gpus.push_back(gpuOf(device));
        machine.inUse.push_back(gpu.free ? std::optional(std::max(device->allocatable - *gpu.free, Bytes()))
                                         : std::nullopt);
    }
}

void addAppleChip(DetectedMachine& machine, std::span<const DevicePtr> devices, const SeenAppleChip& chip)
{
    const DevicePtr device = matchAppleChip(devices, chip.name.toStdString(), *machine.ram, chip.gpuCores);
    if (!device) {
        machine.unknownGpus.push_back({chip.name, metalLimit(*machine.ram, false)});
        return;
    }
    machine.gpus.push_back(unifiedMachine(device, machine.ram));
    machine.gpuLimit = chip.gpuLimit;
    // The larger shares are known from macOS 26; for anything earlier the smaller ones are the safe guess.
    machine.olderMacOs = chip.macOs > 0 && chip.macOs < 26;
}

} // namespace

Rig DetectedMachine::appliedTo(Rig rig) const
{
    rig.gpus = gpus;
    rig.inUse = inUse.empty() ? std::nullopt : inUse.front();
    rig.inUseOnOthers.clear();
    for (std::size_t gpu = 1; gpu < std::min(inUse.size(), gpus.size()); ++gpu)
        rig.inUseOnOthers.push_back(inUse[gpu].value_or(Bytes()));
    while (!rig.inUseOnOthers.empty() && rig.inUseOnOthers.back().isZero())
        rig.inUseOnOthers.pop_back();
    rig.gpuLimit = gpuLimit;
    rig.olderMacOs = olderMacOs;
    rig.backend.reset();
    if (ram)
        rig.ram.size = fittedRam(*ram);
    return rig;
}

DetectedMachine detectMachine(std::span<const DevicePtr> devices, const Probes& probes)
{
    const Sighting seen = probe(probes);
    DetectedMachine machine{.ram = seen.ram, .timedOut = seen.timedOut, .hiddenGpus = seen.hiddenGpus};
    for (const SeenGpu& gpu : seen.gpus)
        addGpu(machine, devices, gpu);
    if (seen.appleChip)
        addAppleChip(machine, devices, *seen.appleChip);
    // A card beside an integrated GPU is the one that runs the model.
    const auto isUnified = [](const Gpu& gpu) { return gpu.device->isUnified(); };
    if (!std::ranges::all_of(machine.gpus, isUnified)) {
        std::erase_if(machine.gpus, isUnified);
        machine.gpuLimit.reset();
    }
    if (std::ssize(machine.gpus) > limits::gpus)
        machine.gpus.resize(limits::gpus);
    return machine;
}

QStringList machineNotes(const DetectedMachine& machine)
{
    QStringList notes;
    if (machine.timedOut)
        notes << Tr::tr("A system tool did not answer in time, so a GPU may be missing.");
    if (machine.hiddenGpus > 0)
        notes << Tr::tr(
            "CUDA_VISIBLE_DEVICES hides %n GPU(s). Its numbers are taken as nvidia-smi's, which CUDA follows under CUDA_DEVICE_ORDER=PCI_BUS_ID.",
            nullptr, machine.hiddenGpus);
    for (const UnknownGpu& gpu : machine.unknownGpus)
        notes << Tr::tr("%1 is not in the catalogue. Add it as a custom GPU, with its memory bandwidth.").arg(gpu.name);
    if (machine.gpus.empty() && machine.unknownGpus.empty())
        notes << Tr::tr("No GPU that can run a model was found.");
    if (machine.gpus.empty() || !machine.gpus.front().device->isUnified())
        notes << (machine.ram ? Tr::tr("The kind of RAM cannot be detected. Check it if you offload.")
                              : Tr::tr("The RAM cannot be detected. Check it if you offload."));
    return notes;
}

} // namespace rigfit
