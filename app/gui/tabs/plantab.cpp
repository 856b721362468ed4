#include "app/gui/tabs/plantab.h"

#include "app/common/wording/sentences.h"
#include "app/common/wording/tr.h"
#include "app/gui/figures/figures.h"
#include "app/gui/results/chartview.h"
#include "app/gui/style/spacing.h"
#include "app/gui/tabs/memorychoices.h"
#include "app/gui/widgets/plainlabel.h"

#include <QGridLayout>

namespace rigfit {

PlanTab::PlanTab(Session& session, Preferences& preferences)
    : Panel(session, preferences), m_memory(new ChartView("memory")), m_speed(new ChartView("speed")),
      m_details(noteLabel("speedDetails"))
{
    m_side->onChosen(this, [this](MemorySide) { PlanTab::refresh(); });
    m_axis->onChosen(this, [this, &preferences](SpeedAxis axis) {
        preferences.setSpeedAxis(axis);
        PlanTab::refresh();
    });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(space::line, space::line, space::line, space::item);
    grid->setVerticalSpacing(space::line);
    m_details->setContentsMargins(space::group, 0, space::group, 0);
    grid->addWidget(withActionButtons(m_memory, m_side), 0, 0);
    grid->addWidget(withActionButtons(m_speed, m_axis), 0, 1);
    grid->addWidget(m_details, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
    keepWorded([this] {
        m_memory->retranslate();
        m_speed->retranslate();
        m_axis->setAccessibleName(Tr::tr("Show speed against"));
        m_axis->setToolTip(m_axis->accessibleName());
        m_axis->setChoices(
            {{SpeedAxis::Context, Tr::tr("Against context")}, {SpeedAxis::Users, Tr::tr("Against users")}},
            this->preferences().speedAxis());
        m_side->setAccessibleName(Tr::tr("Memory"));
    });
}

void PlanTab::refresh()
{
    const Outcome& outcome = session().outcome();
    const std::vector<MemorySide> sides = memorySidesOf(std::span(&outcome, 1));
    const bool ramDecides = !outcome.plan.usage.decidingGpu();
    m_side->setChoices(memoryChoices(sides), ramDecides ? MemorySide::Ram : MemorySide::Gpu);
    m_side->setVisible(sides.size() > 1);
    m_memory->show(
        [this](const Colors& colors) { return memoryFigure(session().outcome(), m_side->value(), format(), colors); },
        preferences().theme());
    const bool againstUsers = m_axis->value() == SpeedAxis::Users;
    m_speed->show(
        [this, againstUsers](const Colors& colors) {
            return againstUsers ? loadFigure(session().outcome(), colors)
                                : speedFigure(session().outcome(), session().measurementsOnCurve(), colors);
        },
        preferences().theme());
    m_details->setText(speedDetails(session().outcome()));
}

} // namespace rigfit
