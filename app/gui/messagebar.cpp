#include "app/gui/messagebar.h"

#include "app/common/wording/problems.h"
#include "app/common/wording/tr.h"
#include "app/gui/style/icons.h"
#include "app/gui/style/spacing.h"
#include "app/gui/widgets/plainlabel.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace rigfit {

namespace {

/// A line for each flag would push the plan out of the window.
std::vector<Note> withFlagsTogether(const std::vector<Note>& notes)
{
    constexpr qsizetype longestFlag = 40;
    std::vector<Note> together;
    QStringList flags;
    for (const Note& note : notes) {
        if (note.code != Caveat::FlagNotUnderstood) {
            together.push_back(note);
            continue;
        }
        const QString flag = qs(std::get<std::string>(note.values.front()));
        flags << (flag.size() > longestFlag ? flag.left(longestFlag) + u'…' : flag);
    }
    if (!flags.isEmpty())
        together.insert(together.begin(),
                        {Caveat::FlagNotUnderstood, {flags.join(QStringLiteral(", ")).toStdString()}});
    return together;
}

} // namespace

MessageBar::MessageBar(const Session& session, const Preferences& preferences, QWidget* parent)
    : QFrame(parent), m_session(session), m_icon(new QLabel), m_message(plainLabel("message"))
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Midlight);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QPushButton;
    dismiss->setObjectName("dismiss");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(space::section, space::item, space::section, space::item);
    row->addWidget(m_icon);
    row->addWidget(m_message, 1);
    row->addWidget(dismiss);
    hide();

    preferences.follow(this, [this, dismiss] {
        dismiss->setText(Tr::tr("Dismiss"));
        refresh();
    });
    connect(dismiss, &QPushButton::clicked, this, [this] {
        m_notices.clear();
        m_commandNotes.clear();
        m_error.reset();
        refresh();
    });
    connect(&session, &Session::refused, this, [this](const Error& error) {
        m_error = error;
        m_commandNotes.clear();
        m_spokenOf = m_session.document();
        refresh();
    });
    connect(&session, &Session::readCommand, this, [this](const std::vector<Note>& notes) {
        m_error.reset();
        m_commandNotes = withFlagsTogether(notes);
        m_spokenOf = m_session.document();
        refresh();
    });
    connect(&session, &Session::noticed, this, &MessageBar::addNotice);
    connect(&session, &Session::changed, this, [this] {
        if ((m_error || !m_commandNotes.empty()) && m_spokenOf != m_session.document()) {
            m_commandNotes.clear();
            m_error.reset();
            refresh();
        }
    });
    if (const auto& fault = session.libraryFault())
        addNotice([error = *fault] { return describe(error); });
    if (const UnreadEntries& unread = session.library().unread; !unread.isEmpty())
        addNotice([unread] { return describe(unread); });
}

void MessageBar::addNotice(const Notice& notice)
{
    m_notices.push_back(notice);
    refresh();
}

void MessageBar::refresh()
{
    QStringList lines;
    for (const Notice& notice : m_notices)
        lines << notice();
    for (const Note& note : m_commandNotes)
        lines << describe(note);
    if (m_error)
        lines << describe(*m_error);
    lines.removeDuplicates();
    m_message->setText(lines.join(u'\n'));
    if (!lines.isEmpty())
        m_icon->setPixmap(icon("exclamation-triangle-fill").pixmap(18));
    setHidden(lines.isEmpty());
}

} // namespace rigfit
