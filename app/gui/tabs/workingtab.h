#pragma once

#include "app/gui/widgets/panel.h"

class QTextBrowser;

namespace rigfit {

/// Each formula with the user's numbers in it.
class WorkingTab : public Panel {
public:
    WorkingTab(Session& session, Preferences& preferences);

private:
    void refresh() override;

    QTextBrowser* m_text;
};

} // namespace rigfit
