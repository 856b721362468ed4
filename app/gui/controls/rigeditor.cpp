#include "app/gui/controls/rigeditor.h"

#include "app/common/catalogue/devicenames.h"
#include "app/common/wording/advice.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"
#include "app/gui/dialogs/entrydialogs.h"
#include "app/gui/style/spacing.h"
#include "app/gui/widgets/plainlabel.h"
#include "app/gui/widgets/wheel.h"
#include "core/base/limits.h"

#include <QAction>
#include <QHBoxLayout>
#include <QSpinBox>
#include <QToolButton>

namespace rigfit {
namespace {

const auto noGpuKey = QLatin1String("none");
const auto ownPrefix = QLatin1String("own:");

QString keyOf(const Gpu& gpu)
{
    return gpu.device->deviceClass == DeviceClass::Custom ? ownPrefix + qs(gpu.device->name) : qs(gpu.spec());
}

QString noGpuName()
{
    return Tr::tr("No GPU (RAM only)");
}

std::vector<Picker::Item> gpuItems(const Session& session)
{
    std::vector<Picker::Item> items{{noGpuKey, noGpuName(), {}, {}, noGpuNaming()}};
    for (const DevicePtr& device : session.library().gpus)
        items.push_back({keyOf(gpuOf(device)), qs(device->name), deviceClassName(DeviceClass::Custom)});
    for (const DevicePtr& device : session.catalogue().devices()) {
        const QString group = qs(vendorNames[device->vendor]) + u' ' + deviceClassName(device->deviceClass);
        for (const Bytes size : device->sizes)
            items.push_back({keyOf({device, size}), gpuName({device, size}), group, {}, namingOf(Gpu{device, size})});
    }
    return items;
}

} // namespace

RigEditor::RigEditor(Session& session, Preferences& preferences)
    : Panel(session, preferences), m_column(new QVBoxLayout(this)), m_facts(noteLabel("rigFacts")),
      m_add(iconButton("addGpu", "plus-lg", [] { return Tr::tr("Add a GPU"); })), m_custom(new QAction(this)),
      m_forget(new QAction(this))
{
    m_custom->setObjectName("customGpu");
    m_add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_add->setFont(typeFont(TypeSize::Caption));
    m_add->setIconSize({12, 12});
    keepWorded([this] {
        m_add->setText(m_add->accessibleName());
        m_custom->setText(Tr::tr("Custom GPU…"));
        m_forget->setText(Tr::tr("Remove this custom GPU from the list"));
    });
    connect(m_add, &QToolButton::clicked, this, &RigEditor::addGpu);
    connect(m_custom, &QAction::triggered, this, &RigEditor::addCustomGpu);
    connect(m_forget, &QAction::triggered, this, &RigEditor::forgetCustomGpu);

    auto* under = new QHBoxLayout;
    under->addWidget(m_facts, 1);
    under->addWidget(m_add);
    m_column->setContentsMargins({});
    m_column->setSpacing(space::line);
    m_column->addLayout(under);
    addRowWidgets();
}

void RigEditor::rebuild()
{
    for (const Row& row : m_rows)
        row.picker->setItems([this] { return gpuItems(session()); });
}

void RigEditor::refresh()
{
    const Rig& rig = session().scenario().rig;
    if (gpus() != rig.gpus) {
        m_groups.clear();
        for (const Gpu& gpu : rig.gpus) {
            if (m_groups.empty() || m_groups.back().gpu != gpu)
                m_groups.push_back({gpu, 0});
            ++m_groups.back().count;
        }
    }
    while (m_rows.size() < m_groups.size())
        addRowWidgets();
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const auto& [box, picker, count, remove] = m_rows[index];
        const bool used = index < m_groups.size();
        box->setVisible(used || index == 0);
        remove->setEnabled(used);
        picker->setCurrent(used ? keyOf(m_groups[index].gpu) : noGpuKey,
                           used ? gpuName(m_groups[index].gpu) : noGpuName());
        const QSignalBlocker quiet(count);
        count->setVisible(used && (rig.gpus.size() > 1 || !m_groups[index].gpu.device->isWholeMachine()));
        if (used && count->value() != m_groups[index].count)
            count->setValue(m_groups[index].count);
    }

    const Usage& usage = session().outcome().plan.usage;
    const QString usable =
        Tr::tr("%1 usable").arg(format().size(rig.gpus.empty() ? usage.host.usable : usage.onGpus().usable));
    const double bandwidth = rig.gpus.empty() ? rig.ram.bandwidth : rig.gpus.front().device->bandwidth;
    m_facts->setText(
        joinedWithDots({usable, m_groups.size() > 1 ? QString() : Format::plain(bandwidth) + QStringLiteral(" GB/s")}));
    m_add->setVisible(!rig.gpus.empty() && !rig.gpus.front().device->isWholeMachine());
    m_add->setEnabled(std::ssize(rig.gpus) < limits::gpus);
    m_forget->setEnabled(!rig.gpus.empty() && rig.gpus.back().device->deviceClass == DeviceClass::Custom);
}

void RigEditor::addRowWidgets()
{
    const std::size_t index = m_rows.size();
    const Row row{new QWidget, new Picker("gpu"), new QSpinBox,
                  iconButton("removeGpu", "x-lg", [] { return Tr::tr("Remove this GPU"); })};
    row.picker->setItems([this] { return gpuItems(session()); });
    row.count->setObjectName("gpuCount");
    leaveWheelToParent(row.count);
    row.count->setRange(index == 0 ? 1 : 0, limits::gpus);
    row.count->setPrefix(QStringLiteral("×"));
    row.count->setKeyboardTracking(false);
    auto* layout = new QHBoxLayout(row.box);
    layout->setContentsMargins({});
    layout->setSpacing(space::line);
    layout->addWidget(row.picker, 1);
    layout->addWidget(row.count);
    layout->addWidget(row.remove);
    m_column->insertWidget(static_cast<int>(index), row.box);
    keepWorded([row] {
        row.picker->setAccessibleName(Tr::tr("GPU"));
        row.count->setAccessibleName(Tr::tr("Number of these GPUs"));
        row.count->setToolTip(row.count->accessibleName());
    });
    if (index > 0) {
        setTabOrder(m_rows.back().remove, row.picker);
        setTabOrder(row.picker, row.count);
        setTabOrder(row.count, row.remove);
    }
    connect(row.picker, &Picker::picked, this, [this, index](const QString& key) { pick(index, key); });
    connect(row.picker, &Picker::unmatched, &session(), &Session::refused);
    connect(row.count, &QSpinBox::valueChanged, this, [this, index](int count) { setCount(index, count); });
    connect(row.remove, &QToolButton::clicked, this, [this, index] { setCount(index, 0); });
    m_rows.push_back(row);
}

std::vector<Gpu> RigEditor::gpus() const
{
    std::vector<Gpu> all;
    for (const auto& [gpu, count] : m_groups)
        all.insert(all.end(), count, gpu);
    return all;
}

void RigEditor::pick(std::size_t row, const QString& key)
{
    const std::vector<DevicePtr>& own = session().library().gpus;
    if (key == noGpuKey)
        setCount(row, 0);
    else if (key.startsWith(ownPrefix))
        place(row, gpuOf(*std::ranges::find(own, key, [](const DevicePtr& device) { return keyOf(gpuOf(device)); })));
    else
        place(row, session().catalogue().gpuNamed(key.toStdString()));
}

void RigEditor::place(std::size_t row, const Gpu& gpu)
{
    if (row < m_groups.size() && m_groups[row].gpu == gpu)
        return;
    // A laptop or a unified machine is the whole rig.
    if (row >= m_groups.size() || gpu.device->isWholeMachine())
        m_groups = {{gpu, 1}};
    else
        m_groups[row].gpu = gpu;
    session().edit([&](Scenario& scenario) {
        if (row == 0) // what was in use was in use on the old card
            scenario.rig.inUse.reset();
        scenario = withGpus(scenario, gpus());
    });
}

void RigEditor::setCount(std::size_t row, int count)
{
    if (row >= m_groups.size())
        return;
    m_groups[row].count = count;
    std::erase_if(m_groups, [](const Group& group) { return group.count == 0; });
    session().useGpus(gpus());
}

void RigEditor::addGpu()
{
    m_groups.push_back({m_groups.back().gpu, 1});
    if (session().useGpus(gpus()))
        m_rows[m_groups.size() - 1].picker->setFocus(Qt::TabFocusReason);
}

void RigEditor::addCustomGpu()
{
    if (const auto gpu = askForCustomGpu(this, format())) {
        session().changeLibrary([&](Library& library) { library.add(gpu->device); });
        place(std::max<std::size_t>(m_groups.size(), 1) - 1, *gpu);
    }
}

void RigEditor::forgetCustomGpu()
{
    const std::string name = session().scenario().rig.gpus.back().device->name;
    session().changeLibrary([&](Library& library) {
        std::erase_if(library.gpus, [&](const DevicePtr& gpu) { return gpu->name == name; });
    });
}

} // namespace rigfit
