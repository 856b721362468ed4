#include "app/gui/controls/rameditor.h"

#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"
#include "app/gui/style/spacing.h"
#include "app/gui/widgets/numberfield.h"

#include <QBoxLayout>
#include <QLabel>

namespace rigfit {

RamEditor::RamEditor(Session& session, Preferences& preferences)
    : Panel(session, preferences), m_size(new NumberField("ram", 4)), m_speed(new NumberField("ram-speed", 5))
{
    m_size->setAlignment(Qt::AlignRight);
    m_size->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_kind->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* first = new QHBoxLayout(m_sizeAndKind);
    first->setSpacing(space::line);
    addLabelled(first, [] { return Tr::tr("RAM"); }, m_size);
    first->addWidget(new QLabel(QStringLiteral("GiB")));
    first->addSpacing(space::line);
    first->addWidget(m_kind, 1);
    auto* second = new QHBoxLayout(m_customSpeed);
    addLabelled(second, [] { return Tr::tr("RAM speed (GB/s)"); }, m_speed, 1);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(space::line);
    column->addWidget(m_sizeAndKind);
    column->addWidget(m_customSpeed);
    for (QLayout* layout : std::initializer_list<QLayout*>{first, second, column})
        layout->setContentsMargins({});
    keepWorded([this] { m_kind->setAccessibleName(Tr::tr("Kind of RAM")); });

    connect(m_size, &NumberField::committed, this, [this, &session] {
        session.edit([&](Scenario& scenario) {
            if (const auto gib = m_size->value(1, Format().inUnit(limits::memory)))
                scenario.rig.ram.size = Format().fromUnit(*gib);
        });
    });
    m_kind->onChosen(this, [&session](const std::string& id) {
        session.edit([&](Scenario& scenario) {
            Ram& ram = scenario.rig.ram;
            ram = {id, ram.size, id == "custom" ? ram.bandwidth : session.catalogue().ramNamed(id).bandwidth};
        });
    });
    connect(m_speed, &NumberField::committed, this, [this, &session] {
        session.edit([&](Scenario& scenario) {
            if (const auto speed = m_speed->value(limits::leastBandwidth, limits::bandwidth))
                scenario.rig.ram.bandwidth = *speed;
        });
    });
}

void RamEditor::rebuild()
{
    std::vector<std::pair<std::string, QString>> choices;
    for (const RamKind& known : session().catalogue().ramKinds())
        choices.emplace_back(known.id, ramKindName(known));
    choices.emplace_back("custom", Tr::tr("Other"));
    m_kind->setChoices(choices);
}

void RamEditor::refresh()
{
    const Rig& rig = session().scenario().rig;
    m_sizeAndKind->setVisible(!rig.hasOneMemory());
    m_customSpeed->setVisible(!rig.hasOneMemory() && rig.ram.id == "custom");
    m_size->setValue(Format().inUnit(rig.ram.size));
    m_kind->setValue(rig.ram.id);
    m_speed->setValue(rig.ram.bandwidth);
}

} // namespace rigfit
