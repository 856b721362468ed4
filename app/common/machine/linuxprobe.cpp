#include "app/common/machine/probes.h"
#include "app/common/wording/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace rigfit {
namespace {

QString systemFile(const QDir& folder, const char* name)
{
    QFile source(folder.filePath(qs(name)));
    return source.open(QIODevice::ReadOnly) ? QString::fromUtf8(source.readAll()).trimmed() : QString();
}

/// Without its 0x, for a pattern.
QString hexIn(const QDir& card, const char* name)
{
    return QRegularExpression::escape(systemFile(card, name).mid(2));
}

/// One PCI id serves several products, which the revision tells apart.
QString amdName(const QDir& root, const QDir& card)
{
    const QString listed =
        captured(systemFile(root, "usr/share/libdrm/amdgpu.ids"),
                 QStringLiteral(R"(^%1,\s*%2,\s*(.+)$)").arg(hexIn(card, "device"), hexIn(card, "revision")));
    QString name = listed.isEmpty() ? systemFile(card, "product_name") : listed;
    if (!name.isEmpty())
        return name;
    const QString id = systemFile(card, "device");
    return id == u"0x1586" ? QStringLiteral("AMD Radeon 8060S") : QStringLiteral("AMD ") + id; // newer than most lists
}

std::optional<SeenGpu> amdGpu(const QDir& root, const QDir& card)
{
    const auto size = [&](const char* name) { return sizeIn(systemFile(card, name), Bytes(1)); };
    const auto vram = size("mem_info_vram_total");
    if (!vram)
        return std::nullopt;
    return SeenGpu{amdName(root, card), vram, *vram - size("mem_info_vram_used").value_or(Bytes()),
                   size("mem_info_gtt_total").value_or(Bytes())};
}

/// Intel's drivers tell neither name nor memory. The PCI list has the name in brackets: DG2 [Arc A770].
std::optional<SeenGpu> arcCard(const QDir& root, const QDir& card)
{
    const QString list =
        systemFile(root, "usr/share/misc/pci.ids") + u'\n' + systemFile(root, "usr/share/hwdata/pci.ids");
    const QString name =
        captured(list.mid(list.indexOf(u"\n8086 ")),
                 QStringLiteral(R"(^\t%1  .*\[(?:Intel )?(Arc (?:Pro )?[A-Z]\d+M?)\]$)").arg(hexIn(card, "device")));
    if (name.isEmpty())
        return std::nullopt;
    if (name != u"Arc A770")
        return SeenGpu{name};
    // It comes in two sizes. Its third PCI window is as large as its memory, if the firmware lets it be resized.
    const QStringList window = systemFile(card, "resource").section(u'\n', 2, 2).split(u' ');
    const Bytes size(window.value(1).toLongLong(nullptr, 0) - window.value(0).toLongLong(nullptr, 0) + 1);
    return size < gibibytes(8) ? SeenGpu{name + QStringLiteral(" (8/16 GB)")} : SeenGpu{name, size};
}

} // namespace

Sighting probeLinux(const Probes& probes)
{
    const QDir root(probes.root);
    Sighting seen = probeNvidia(probes, {QStringLiteral("nvidia-smi"), QStringLiteral("/usr/lib/wsl/lib/nvidia-smi")});
    seen.ram = sizeIn(captured(systemFile(root, "proc/meminfo"), QStringLiteral(R"(^MemTotal:\s*(\d+))")), Bytes(1024));
    static const QRegularExpression cardName(QStringLiteral(R"(^card\d+$)"));
    const QDir drm(root.filePath(QStringLiteral("sys/class/drm")));
    for (const QString& entry : drm.entryList().filter(cardName)) {
        const QDir card(drm.filePath(entry + QStringLiteral("/device")));
        const QString vendor = systemFile(card, "vendor");
        if (vendor != u"0x1002" && vendor != u"0x8086")
            continue;
        if (const auto gpu = vendor == u"0x1002" ? amdGpu(root, card) : arcCard(root, card))
            seen.gpus.push_back(*gpu);
    }
    return seen;
}

} // namespace rigfit
