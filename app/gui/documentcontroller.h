#pragma once

#include "app/gui/state/autosave.h"
#include "app/gui/state/preferences.h"
#include "app/gui/state/session.h"

class QWidget;

namespace rigfit {

/// Opens and saves plans, and asks before work is lost.
class DocumentController {
public:
    DocumentController(QWidget* window, Session& session, Preferences& preferences);

    /// Goes on from where the last window ended. From this or startWith() on, the plan is kept as it changes.
    void restoreLastPlan();
    /// Starts with the command line's file, if any. `changesScenario` says that its options will be applied next.
    void startWith(const QString& path, bool changesScenario);
    void startNew();
    void askAndOpen();
    /// A plan, a model or a vision projector, whichever the file is.
    void open(const QString& path);
    bool save();
    bool saveAs();
    /// Keeps the plan for next time, and asks about what that would not keep. False if the user cancels.
    bool prepareToClose();

private:
    bool saveTo(const QString& path);
    bool mayReplace();
    bool askToSave();

    QWidget* m_window;
    Session& m_session;
    Preferences& m_preferences;
    Autosave m_autosave;
};

} // namespace rigfit
