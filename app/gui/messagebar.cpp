#include "app/gui/messagebar.h"

#include "app/common/tr.h"
#include "app/common/wording/problems.h"
#include "app/gui/widgets/plainlabel.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QStyle>

namespace rigfit {

MessageBar::MessageBar(const Session& session, const Preferences& preferences, QWidget* parent)
    : QFrame(parent), m_session(session), m_icon(new QLabel), m_message(plainLabel("message"))
{
    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QPushButton;
    dismiss->setObjectName("dismiss");
    auto* row = new QHBoxLayout(this);
    row->addWidget(m_icon);
    row->addWidget(m_message, 1);
    row->addWidget(dismiss);
    hide();

    preferences.follow(this, [this, dismiss] {
        dismiss->setText(Tr::tr("Dismiss"));
        if (m_error)
            m_message->setText(describe(*m_error));
    });
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    connect(&session, &Session::refused, this, &MessageBar::showError);
    connect(&session, &Session::changed, this, [this] {
        if (m_error && m_erredOn != m_session.document()) {
            m_error.reset();
            hide();
        }
    });
    if (session.libraryFault())
        showError(*session.libraryFault());
}

void MessageBar::showError(const Error& error)
{
    m_error = error;
    m_erredOn = m_session.document();
    m_message->setText(describe(error));
    // Not at start, since looking through the icon theme delays the first paint.
    m_icon->setPixmap(style()->standardIcon(QStyle::SP_MessageBoxWarning).pixmap(24));
    show();
}

} // namespace rigfit
