#pragma once

#include "app/gui/documentcontroller.h"
#include "app/gui/widgets/panel.h"

#include <QKeySequence>

class QMainWindow;

namespace rigfit {

/// Fills the window's menu bar.
class Menus : public QObject {
public:
    struct Extras {
        QList<QAction*> addingModels;
        std::function<void()> exportView;
    };

    Menus(QMainWindow* window, Session& session, Preferences& preferences, DocumentController& documents,
          const Extras& extras);

private:
    void addFileMenu(DocumentController& documents, const Extras& extras);
    void addEditMenu();
    void addViewMenu();
    void showAbout();
    QMenu* addMenu(QMenu* parent, const Phrase& title);
    QAction* add(QMenu* menu, const char* name, const Phrase& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& action);
    /// One of a menu's alternatives, ticked while `isChosen` holds.
    void addChoice(QMenu* menu, const std::string& name, const Phrase& text, const std::function<bool()>& isChosen,
                   const std::function<void()>& choose);

    QMainWindow* m_window;
    Session& m_session;
    Preferences& m_preferences;
};

} // namespace rigfit
