#include "app/common/machine/probes.h"

#include <algorithm>
#include <map>

namespace rigfit {

Sighting probeWindows(const Probes& probes)
{
    constexpr std::uint32_t nvidia = 0x10DE;
    Sighting seen = probeNvidia(probes, {QStringLiteral("nvidia-smi"),
                                         QStringLiteral("C:/Program Files/NVIDIA Corporation/NVSMI/nvidia-smi.exe")});
    const bool hasNvidias = !seen.gpus.empty() || seen.hiddenGpus > 0;
    const WindowsFacts facts = probes.askWindows();
    seen.ram = facts.ram;
    // DXGI lists a GPU once more for each remote or virtual display, so only as many count as the bus has.
    std::map<QString, qsizetype> listed;
    for (const GraphicsAdapter& adapter : facts.adapters) {
        const QString id = QString::asprintf("VEN_%04X&DEV_%04X", adapter.vendorId, adapter.deviceId);
        const qsizetype onBus = facts.pciDevices.filter(id, Qt::CaseInsensitive).size();
        if (++listed[id] <= std::max<qsizetype>(onBus, 1) && (adapter.vendorId != nvidia || !hasNvidias))
            seen.gpus.push_back({.name = adapter.name, .memory = adapter.dedicated, .shared = adapter.shared});
    }
    return seen;
}

} // namespace rigfit
