#include "app/gui/tabs/plantab.h"

#include "app/common/wording/sentences.h"
#include "app/gui/figures/figures.h"
#include "app/gui/results/chartview.h"
#include "app/gui/widgets/plainlabel.h"

#include <QGridLayout>

namespace rigfit {

PlanTab::PlanTab(Session& session, Preferences& preferences)
    : Panel(session, preferences), m_memory(new ChartView("memory")), m_speed(new ChartView("speed")),
      m_details(plainLabel("speedDetails"))
{
    auto* grid = new QGridLayout(this);
    grid->addWidget(withActionButtons(m_memory), 0, 0);
    grid->addWidget(withActionButtons(m_speed), 0, 1);
    grid->addWidget(m_details, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
    keepWorded([this] {
        m_memory->retranslate();
        m_speed->retranslate();
    });
}

void PlanTab::refresh()
{
    m_memory->show([this](const Colors& colors) { return memoryFigure(session().outcome(), format(), colors); },
                   preferences().theme());
    m_speed->show(
        [this](const Colors& colors) {
            return speedFigure(session().outcome(), session().measurementsOnCurve(), colors);
        },
        preferences().theme());
    m_details->setText(speedDetails(session().outcome()));
}

} // namespace rigfit
