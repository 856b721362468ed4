#include "app/gui/tabs/rigstab.h"

#include "app/common/wording/tr.h"
#include "app/gui/style/spacing.h"
#include "app/gui/tabs/costpanel.h"
#include "app/gui/tabs/rigsview.h"

#include <QHBoxLayout>

namespace rigfit {

RigsTab::RigsTab(Session& session, Preferences& preferences)
    : Panel(session, preferences), m_rigs(new RigsView(session, preferences))
{
    auto* row = new QHBoxLayout;
    row->addWidget(m_question);
    row->addStretch(1);
    row->addWidget(m_rigs->targets());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(space::section, space::item, space::section, space::item);
    column->addLayout(row);
    column->addWidget(m_rigs, 1);
    keepWorded([this] { m_question->setAccessibleName(Tr::tr("Question")); });
    m_question->onChosen(this, [this](Question question) { ask(question); });
}

void RigsTab::rebuild()
{
    const bool isFirst = m_question->count() == 0;
    m_question->setChoices({{Question::Buy, Tr::tr("What to buy")},
                            {Question::Upgrade, Tr::tr("What to upgrade")},
                            {Question::Rent, Tr::tr("Buy or rent")}});
    if (isFirst && session().library().owns(session().scenario().rig)) {
        m_question->setValue(Question::Upgrade);
        ask(Question::Upgrade);
    }
}

void RigsTab::ask(Question question)
{
    const bool rents = question == Question::Rent;
    if (rents && m_cost == nullptr) {
        m_cost = new CostPanel(session(), preferences());
        static_cast<QBoxLayout*>(layout())->addWidget(m_cost, 1);
    }
    if (!rents)
        m_rigs->setUpgrading(question == Question::Upgrade);
    m_rigs->setVisible(!rents);
    m_rigs->targets()->setVisible(!rents);
    if (m_cost)
        m_cost->setVisible(rents);
}

} // namespace rigfit
