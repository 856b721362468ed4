#include "app/gui/controls/targetsrow.h"

#include "app/common/wording/settingwords.h"
#include "app/gui/style/spacing.h"
#include "app/gui/widgets/numberfield.h"
#include "core/engine/request.h"

#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>

namespace rigfit {

TargetsRow::TargetsRow(Session& session, Preferences& preferences) : Panel(session, preferences)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, space::line, 0, 0);
    grid->setVerticalSpacing(0);
    add(demand::minSpeed);
    add(demand::maxFirstToken);
}

void TargetsRow::refresh()
{
    for (const auto& [field, target] : m_fields)
        field->setValue(session().scenario().number(*target));
}

void TargetsRow::add(const Setting& target)
{
    const char* option = wordsOf(target).option;
    auto* field = new NumberField(option, 5);
    field->setAlignment(Qt::AlignRight);
    connect(field, &NumberField::committed, this, [this, field, &target] {
        session().edit([&](Scenario& s) { s.settings.set(target, field->value(target.least, target.most)); });
        refresh(); // an emptied field shows the default again, even if that changes nothing
    });
    auto* grid = static_cast<QGridLayout*>(layout());
    const auto column = static_cast<int>(m_fields.size());
    grid->addWidget(captionFor(field, wordsOf(target).label, option), 0, column);
    grid->addWidget(field, 1, column);
    grid->setColumnStretch(column, 1);
    m_fields.emplace_back(field, &target);
}

} // namespace rigfit
