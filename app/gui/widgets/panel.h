#pragma once

#include "app/gui/state/preferences.h"
#include "app/gui/state/session.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QMenu;
class QPushButton;
class QToolButton;

namespace rigfit {

/// A text that is asked for again whenever the language changes.
using Phrase = std::function<QString()>;

/// A part of the window that shows the session. While it is hidden it does no work, and catches up when shown.
class Panel : public QWidget {
public:
    Panel(Session& session, Preferences& preferences);

protected:
    /// Shows the session as it is now.
    virtual void refresh() {}
    /// As refresh(), for what changes only with the language, the unit or the library. It runs before refresh().
    virtual void rebuild() {}
    void showEvent(QShowEvent* event) override;

    Session& session() const { return m_session; }
    Preferences& preferences() const { return m_preferences; }
    Format format() const { return m_preferences.format(); }

    /// Runs `apply` now, and after every change of language.
    void keepWorded(const std::function<void()>& apply) { m_preferences.follow(this, apply); }
    /// Also gives the field the label as its accessible name, and the option's help as its tooltip.
    QLabel* captionFor(QWidget* field, const Phrase& label, const char* option = nullptr);
    void addLabelled(QBoxLayout* row, const Phrase& label, QWidget* field, int stretch = 0);
    QPushButton* button(const char* name, const Phrase& text, const std::function<void()>& action);
    /// Shows only its icon, and has the text as its name and tooltip.
    QToolButton* iconButton(const char* name, const char* iconName, const Phrase& text);
    QAction* menuAction(QMenu* menu, const Phrase& text, const std::function<void()>& action);
    /// The chart or table with a button for each of its actions under it, after any `control` of its own.
    QWidget* withActionButtons(QWidget* view, QWidget* control = nullptr);

private:
    void catchUp();

    Session& m_session;
    Preferences& m_preferences;
    bool m_stale = true;
    bool m_needsRebuild = true;
};

} // namespace rigfit
