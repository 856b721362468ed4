#include "app/gui/widgets/cardbutton.h"

#include "app/gui/style/spacing.h"
#include "app/gui/widgets/plainlabel.h"

#include <QBoxLayout>
#include <QLabel>

namespace rigfit {

CardButton::CardButton(const char* name)
    : m_action(plainLabel("action", TypeSize::Body, QPalette::Link, true)), m_cost(noteLabel("actionCost"))
{
    setObjectName(name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(space::item, space::line, space::item, space::line);
    column->setSpacing(0);
    column->addWidget(m_action);
    column->addWidget(m_cost);
    column->addStretch();
}

void CardButton::showAction(const QString& action, const QString& cost)
{
    m_action->setText(action);
    m_cost->setText(cost);
    setAccessibleName(action);
    setAccessibleDescription(cost);
}

QSize CardButton::sizeHint() const
{
    const auto widthOf = [](const QLabel* label) { return label->fontMetrics().horizontalAdvance(label->text()); };
    return {std::max(widthOf(m_action), widthOf(m_cost)) + 2 * space::group, layout()->sizeHint().height()};
}

QSize CardButton::minimumSizeHint() const
{
    return layout()->minimumSize();
}

} // namespace rigfit
