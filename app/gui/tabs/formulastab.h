#pragma once

#include "app/gui/widgets/panel.h"

#include <QTimer>

class QTextBrowser;

namespace rigfit {

/// Each formula with the user's numbers in it.
class FormulasTab : public Panel {
public:
    FormulasTab(Session& session, Preferences& preferences);

private:
    void refresh() override;
    void showSteps(bool onlyInView);

    QTextBrowser* m_text;
    /// The page without its figures. While that stays the same, only the lines that differ are laid out again: writing
    /// the whole page, or labels in its place, makes a slider step at least a quarter slower.
    QString m_outline;
    QTimer m_pause; ///< runs through a drag, during which the lines below the view wait
};

} // namespace rigfit
