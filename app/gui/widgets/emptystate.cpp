#include "app/gui/widgets/emptystate.h"

#include "app/gui/style/icons.h"
#include "app/gui/style/spacing.h"
#include "app/gui/widgets/plainlabel.h"

#include <QBoxLayout>
#include <QLabel>

namespace rigfit {

EmptyState::EmptyState(const char* name, const char* iconName, QWidget* action)
    : m_iconName(iconName), m_icon(new QLabel),
      m_title(plainLabel("emptyTitle", TypeSize::Heading, QPalette::WindowText, true)),
      m_whatToDo(plainLabel("whatToDo", QPalette::PlaceholderText))
{
    setObjectName(name);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8 * space::section, space::section, 8 * space::section, space::section);
    column->addStretch(2);
    for (QLabel* label : {m_icon, m_title, m_whatToDo}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    if (action) {
        column->addSpacing(space::item);
        column->addWidget(action, 0, Qt::AlignCenter);
    }
    column->addStretch(3);
}

void EmptyState::say(const QString& title, const QString& whatToDo)
{
    m_icon->setPixmap(icon(m_iconName, QPalette::PlaceholderText).pixmap(40));
    m_title->setText(title);
    m_whatToDo->setText(whatToDo);
}

} // namespace rigfit
