#pragma once

#include "app/gui/state/preferences.h"
#include "app/gui/state/session.h"

#include <QFrame>

class QLabel;

namespace rigfit {

/// Says why the session refused something, or how it read a command, until the plan next changes. Its notices stay
/// until they are dismissed.
class MessageBar : public QFrame {
public:
    MessageBar(const Session& session, const Preferences& preferences, QWidget* parent);

private:
    void addNotice(const Notice& notice);
    void refresh();

    const Session& m_session;
    QLabel* m_icon;
    QLabel* m_message;
    std::vector<Notice> m_notices;
    std::optional<Error> m_error;
    std::vector<Note> m_commandNotes;
    Document m_spokenOf; ///< by the error or those notes
};

} // namespace rigfit
