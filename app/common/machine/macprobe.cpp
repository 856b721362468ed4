#include "app/common/machine/probes.h"
#include "app/common/wording/tr.h"

namespace rigfit {

Sighting probeMac(const Probes& probes)
{
    Sighting seen;
    const auto setting = [&](const char* name) {
        return seen.outputOf(probes, QStringLiteral("/usr/sbin/sysctl"), {QStringLiteral("-n"), qs(name)});
    };
    seen.ram = sizeIn(setting("hw.memsize"), Bytes(1));
    SeenAppleChip chip{setting("machdep.cpu.brand_string")};
    if (!seen.ram || !chip.name.startsWith(u"Apple"))
        return seen;
    const QString displays =
        seen.outputOf(probes, QStringLiteral("/usr/sbin/system_profiler"), {QStringLiteral("SPDisplaysDataType")});
    if (const int cores = captured(displays, QStringLiteral(R"(Total Number of Cores:\s*(\d+))")).toInt(); cores > 0)
        chip.gpuCores = cores;
    if (const auto limit = sizeIn(setting("iogpu.wired_limit_mb"), mebibytes(1)); limit > Bytes())
        chip.gpuLimit = limit;
    chip.macOs = setting("kern.osproductversion").section(u'.', 0, 0).toInt();
    seen.appleChip = chip;
    return seen;
}

} // namespace rigfit
