#include "app/common/machine/detector.h"

#include "app/common/wording/tr.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/hardware/devicematch.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace rigfit {
namespace {

/// Nothing for "[N/A]" and the like, which mean unknown rather than zero.
std::optional<Bytes> sizeIn(const QString& text, Bytes unit)
{
    const auto number = leadingNumber(text.toStdString());
    if (!number || number->value < 0 || number->value * unit.real() > limits::memory.real())
        return std::nullopt;
    return unit.scaled(number->value);
}

QString captured(const QString& text, const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption)
        .match(text)
        .captured(1);
}

/// As CUDA reads its variable: indexes or the starts of UUIDs, in the order given, up to the first that names no card.
QList<QStringList> visibleCards(const QList<QStringList>& cards, const QString& mask)
{
    if (mask.isNull())
        return cards;
    QList<QStringList> visible;
    for (const QString& item : mask.split(u',')) {
        const QString name = item.trimmed();
        const auto card = std::ranges::find_if(cards, [&](const QStringList& fields) {
            return name.startsWith(u"GPU-") ? fields.last().startsWith(name) : fields.first() == name;
        });
        if (card == cards.end() || visible.contains(*card))
            break;
        visible << *card;
    }
    return visible;
}

class Detector {
public:
    Detector(std::span<const DevicePtr> devices, const Probes& probes) : m_devices(devices), m_probes(probes) {}

    DetectedMachine detect()
    {
        m_machine.ram = sizeIn(captured(file(QStringLiteral("proc/meminfo")), QStringLiteral(R"(^MemTotal:\s*(\d+))")),
                               Bytes(1024));
        detectNvidia();
        detectAmd();
        detectApple();
        // A card beside an integrated GPU is the one that runs the model.
        const auto isUnified = [](const Gpu& gpu) { return gpu.device->isUnified(); };
        if (!std::ranges::all_of(m_machine.gpus, isUnified)) {
            std::erase_if(m_machine.gpus, isUnified);
            m_machine.gpuLimit.reset();
        }
        if (std::ssize(m_machine.gpus) > limits::gpus)
            m_machine.gpus.resize(limits::gpus);
        return m_machine;
    }

private:
    QString output(const QString& program, const QStringList& arguments)
    {
        QProcess process;
        process.start(program, arguments, QIODevice::ReadOnly);
        if (!process.waitForFinished(static_cast<int>(m_probes.timeout.count()))) {
            m_machine.timedOut = m_machine.timedOut || process.error() == QProcess::Timedout;
            process.kill();
            process.waitForFinished();
            return {};
        }
        return process.exitCode() == 0 ? QString::fromUtf8(process.readAllStandardOutput()).trimmed() : QString();
    }

    QString file(const QString& path) const
    {
        QFile source(QDir(m_probes.root).filePath(path));
        return source.open(QIODevice::ReadOnly) ? QString::fromUtf8(source.readAll()).trimmed() : QString();
    }

    void addCard(const QString& name, std::optional<Bytes> total, std::optional<Bytes> free)
    {
        const DevicePtr device = matchDevice(m_devices, name.toStdString(), total);
        if (!device) {
            m_machine.unknownGpus.push_back({name, total});
            return;
        }
        if (!device->isUnified())
            m_machine.inUse.push_back(free ? std::optional(std::max(device->allocatable - *free, Bytes()))
                                           : std::nullopt);
        m_machine.gpus.push_back(device->isUnified() ? unifiedMachine(device, m_machine.ram) : gpuOf(device));
    }

    void detectNvidia()
    {
        QString table;
        for (const QString& program : m_probes.nvidiaSmi) {
            if (table.isEmpty() && !m_machine.timedOut)
                table = output(program, {QStringLiteral("--query-gpu=index,name,memory.total,memory.free,uuid"),
                                         QStringLiteral("--format=csv,noheader,nounits")});
        }
        QList<QStringList> cards;
        for (const QString& line : table.split(u'\n')) {
            const QStringList fields = line.trimmed().split(QStringLiteral(", "));
            if (fields.size() >= 4 && parseNumber(fields[0].toStdString()))
                cards << fields;
        }
        const QList<QStringList> visible = visibleCards(cards, m_probes.visibleDevices);
        m_machine.hiddenGpus = static_cast<int>(cards.size() - visible.size());
        for (const QStringList& fields : visible)
            addCard(fields[1], sizeIn(fields[2], mebibytes(1)), sizeIn(fields[3], mebibytes(1)));
    }

    /// One PCI id serves several products, which the revision tells apart.
    QString amdName(const QString& card) const
    {
        const auto hex = [&](const char* name) { return QRegularExpression::escape(file(card + qs(name)).mid(2)); };
        const QString listed = captured(file(QStringLiteral("usr/share/libdrm/amdgpu.ids")),
                                        QStringLiteral(R"(^%1,\s*%2,\s*(.+)$)").arg(hex("device"), hex("revision")));
        const QString name = listed.isEmpty() ? file(card + qs("product_name")) : listed;
        return name.isEmpty() ? QStringLiteral("AMD ") + file(card + qs("device")) : name;
    }

    void detectAmd()
    {
        static const QRegularExpression cardName(QStringLiteral(R"(^card\d+$)"));
        const QString drm = QStringLiteral("sys/class/drm/");
        for (const QString& entry : QDir(QDir(m_probes.root).filePath(drm)).entryList().filter(cardName)) {
            const QString card = drm + entry + QStringLiteral("/device/");
            const auto size = [&](const char* name) { return sizeIn(file(card + qs(name)), Bytes(1)); };
            const auto vram = size("mem_info_vram_total");
            if (file(card + qs("vendor")) != u"0x1002" || !vram)
                continue;
            const QString name = amdName(card);
            if (name.contains(u"8060S") || file(card + qs("device")) == u"0x1586")
                addStrixHalo(name, *vram, size("mem_info_gtt_total").value_or(Bytes()));
            else if (*vram > gibibytes(2) || !file(card + qs("mem_info_vram_vendor")).isEmpty())
                addCard(name, vram, *vram - size("mem_info_vram_used").value_or(Bytes()));
        }
    }

    /// The system does not see the RAM that the firmware sets aside as VRAM.
    void addStrixHalo(const QString& name, Bytes carvedOut, Bytes mappable)
    {
        const char* id = name.contains(u"8050S") ? "ryzen-ai-max-8050s" : "ryzen-ai-max-395";
        const auto device = std::ranges::find(m_devices, id, &Device::id);
        m_machine.gpus.push_back(unifiedMachine(*device, m_machine.ram.value_or(mappable) + carvedOut));
        m_machine.gpuLimit = std::max(carvedOut, mappable);
    }

    void detectApple()
    {
        const auto setting = [&](const char* name) {
            return output(m_probes.sysctl, {QStringLiteral("-n"), qs(name)});
        };
        const auto memory = sizeIn(setting("hw.memsize"), Bytes(1));
        if (!memory)
            return;
        m_machine.ram = memory;
        const QString chip = setting("machdep.cpu.brand_string");
        if (!chip.startsWith(u"Apple"))
            return;
        const int cores = captured(output(m_probes.systemProfiler, {QStringLiteral("SPDisplaysDataType")}),
                                   QStringLiteral(R"(Total Number of Cores:\s*(\d+))"))
                              .toInt();
        const DevicePtr device = matchAppleChip(m_devices, chip.toStdString(), *memory,
                                                cores > 0 ? std::optional<Count>(cores) : std::nullopt);
        if (!device) {
            m_machine.unknownGpus.push_back({chip, metalLimit(*memory, false)});
            return;
        }
        m_machine.gpus.push_back(unifiedMachine(device, memory));
        if (const auto limit = sizeIn(setting("iogpu.wired_limit_mb"), mebibytes(1)); limit > Bytes())
            m_machine.gpuLimit = limit;
        // The larger shares are known from macOS 26; for anything earlier the smaller ones are the safe guess.
        const int release = setting("kern.osproductversion").section(u'.', 0, 0).toInt();
        m_machine.olderMacOs = release > 0 && release < 26;
    }

    std::span<const DevicePtr> m_devices;
    const Probes& m_probes;
    DetectedMachine m_machine;
};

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
    return Detector(devices, probes).detect();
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
        notes << Tr::tr("No NVIDIA, AMD or Apple GPU was found.");
    if (machine.gpus.empty() || !machine.gpus.front().device->isUnified())
        notes << (machine.ram ? Tr::tr("The kind of RAM cannot be detected. Check it if you offload.")
                              : Tr::tr("The RAM cannot be detected. Check it if you offload."));
    return notes;
}

} // namespace rigfit
