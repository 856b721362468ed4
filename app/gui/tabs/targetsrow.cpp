#include "app/gui/tabs/targetsrow.h"

#include "app/common/wording/tr.h"
#include "app/gui/widgets/numberfield.h"
#include "core/engine/request.h"

#include <QHBoxLayout>
#include <QLabel>

namespace rigfit {

TargetsRow::TargetsRow(Session& session, Preferences& preferences) : Panel(session, preferences)
{
    setLayout(new QHBoxLayout);
    layout()->setContentsMargins({});
    add("targetSpeed", [] { return Tr::tr("Target speed (tok/s)"); }, "min-speed", demand::minSpeed);
    add("targetWait", [] { return Tr::tr("Longest wait (s)"); }, "max-first-token", demand::maxFirstToken);
}

void TargetsRow::refresh()
{
    for (const auto& [field, target] : m_fields)
        field->setValue(session().scenario().number(*target));
}

void TargetsRow::add(const char* name, const Phrase& label, const char* option, const Setting& target)
{
    auto* field = new NumberField(name, 5);
    field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(field, &NumberField::committed, this, [this, field, &target] {
        session().edit([&](Scenario& s) { s.settings.set(target, field->value(target.least, target.most)); });
        refresh(); // an emptied field shows the default again, even if that changes nothing
    });
    layout()->addWidget(captionFor(field, label, option));
    layout()->addWidget(field);
    m_fields.emplace_back(field, &target);
}

} // namespace rigfit
