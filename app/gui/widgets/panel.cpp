#include "app/gui/widgets/panel.h"

#include "app/common/options/optiontable.h"
#include "app/gui/style/icons.h"
#include "app/gui/widgets/plaintext.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace rigfit {

Panel::Panel(Session& session, Preferences& preferences) : m_session(session), m_preferences(preferences)
{
    connect(&session, &Session::libraryChanged, this, [this] { m_needsRebuild = true; });
    connect(&session, &Session::changed, this, [this] {
        m_stale = true;
        catchUp();
    });
    connect(&preferences, &Preferences::changed, this, [this] {
        m_stale = m_needsRebuild = true;
        catchUp();
    });
}

void Panel::showEvent(QShowEvent* /*event*/)
{
    catchUp();
}

void Panel::catchUp()
{
    if (!isVisible())
        return;
    if (std::exchange(m_needsRebuild, false))
        rebuild();
    if (std::exchange(m_stale, false))
        refresh();
}

QLabel* Panel::captionFor(QWidget* field, const Phrase& label, const char* option)
{
    auto* caption = new QLabel;
    caption->setTextFormat(Qt::PlainText);
    caption->setBuddy(field);
    keepWorded([=] {
        caption->setText(label());
        field->setAccessibleName(label());
        if (option) {
            caption->setToolTip(plainTip(optionHelp(option)));
            field->setToolTip(caption->toolTip());
        }
    });
    return caption;
}

void Panel::addLabelled(QBoxLayout* row, const Phrase& label, QWidget* field, int stretch)
{
    row->addWidget(captionFor(field, label));
    row->addWidget(field, stretch);
}

QPushButton* Panel::button(const char* name, const Phrase& text, const std::function<void()>& action)
{
    auto* result = new QPushButton(this);
    result->setObjectName(name);
    keepWorded([=] { result->setText(text()); });
    connect(result, &QPushButton::clicked, this, action);
    return result;
}

QToolButton* Panel::iconButton(const char* name, const char* iconName, const Phrase& text)
{
    auto* result = new QToolButton(this);
    result->setObjectName(name);
    result->setIcon(icon(iconName));
    result->setAutoRaise(true);
    result->setPopupMode(QToolButton::InstantPopup);
    keepWorded([=] {
        result->setAccessibleName(text());
        result->setToolTip(text());
    });
    return result;
}

QAction* Panel::menuAction(QMenu* menu, const Phrase& text, const std::function<void()>& action)
{
    QAction* result = menu->addAction(QString(), this, action);
    keepWorded([=] { result->setText(text()); });
    return result;
}

QWidget* Panel::withActionButtons(QWidget* view, QWidget* control)
{
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    auto* buttons = new QHBoxLayout;
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(view, 1);
    column->addLayout(buttons);
    if (control) {
        control->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        buttons->addWidget(control);
    }
    buttons->addStrut(fontMetrics().height() + 12); // so that neighbouring views end level
    buttons->setSpacing(0);
    buttons->addStretch();
    for (QAction* action : view->actions()) {
        auto* tool = new QToolButton;
        tool->setDefaultAction(action);
        tool->setAutoRaise(true);
        tool->setIconSize({14, 14});
        buttons->addWidget(tool);
    }
    return box;
}

} // namespace rigfit
