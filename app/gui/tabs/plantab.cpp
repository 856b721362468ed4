#include "app/gui/tabs/plantab.h"

#include "app/common/wording/sentences.h"
#include "app/common/wording/tr.h"
#include "app/gui/figures/figures.h"
#include "app/gui/results/chartview.h"
#include "app/gui/tabs/targetsrow.h"
#include "app/gui/widgets/plainlabel.h"

#include <QGridLayout>
#include <QTabBar>

namespace rigfit {

PlanTab::PlanTab(Session& session, Preferences& preferences)
    : Panel(session, preferences), m_memory(new ChartView("memory")), m_speed(new ChartView("speed")),
      m_axis(new QTabBar), m_details(plainLabel("speedDetails")), m_targets(new TargetsRow(session, preferences))
{
    m_axis->setObjectName("speedAxis");
    m_axis->setShape(QTabBar::RoundedSouth);
    m_axis->setDrawBase(false);
    m_axis->setUsesScrollButtons(false);
    while (m_axis->count() < std::ssize(speedAxisNames.spellings))
        m_axis->addTab({});
    m_axis->setCurrentIndex(static_cast<int>(preferences.speedAxis()));
    connect(m_axis, &QTabBar::currentChanged, this, [this, &preferences](int axis) {
        preferences.setSpeedAxis(static_cast<SpeedAxis>(axis));
        PlanTab::refresh();
    });

    auto* grid = new QGridLayout(this);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_details, 1);
    footer->addWidget(m_targets, 0, Qt::AlignTop);
    grid->addWidget(withActionButtons(m_memory), 0, 0);
    grid->addWidget(withActionButtons(m_speed, m_axis), 0, 1);
    grid->addLayout(footer, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
    keepWorded([this] {
        m_memory->retranslate();
        m_speed->retranslate();
        m_axis->setAccessibleName(Tr::tr("Show speed against"));
        m_axis->setToolTip(m_axis->accessibleName());
        m_axis->setTabText(static_cast<int>(SpeedAxis::Context), Tr::tr("Context"));
        m_axis->setTabText(static_cast<int>(SpeedAxis::Users), Tr::tr("Users"));
    });
}

void PlanTab::refresh()
{
    m_memory->show([this](const Colors& colors) { return memoryFigure(session().outcome(), format(), colors); },
                   preferences().theme());
    const bool againstUsers = static_cast<SpeedAxis>(m_axis->currentIndex()) == SpeedAxis::Users;
    m_targets->setVisible(againstUsers);
    m_speed->show(
        [this, againstUsers](const Colors& colors) {
            return againstUsers ? loadFigure(session().outcome(), colors)
                                : speedFigure(session().outcome(), session().measurementsOnCurve(), colors);
        },
        preferences().theme());
    m_details->setText(speedDetails(session().outcome()));
}

} // namespace rigfit
