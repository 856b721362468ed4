#pragma once

#include "app/gui/widgets/choicebox.h"
#include "app/gui/widgets/panel.h"
#include "core/plan/shellquoting.h"

class QLabel;
class QPlainTextEdit;

namespace rigfit {

/// The command line that runs, or measures, exactly this plan.
class CommandPanel : public Panel {
public:
    CommandPanel(Session& session, Preferences& preferences);

private:
    void refresh() override;
    void showLines(int lines);

    ChoiceBox<const Program*>* m_program = new ChoiceBox<const Program*>("program");
    ChoiceBox<Shell>* m_shell = new ChoiceBox<Shell>("shell");
    QPushButton* m_copy;
    QPlainTextEdit* m_command;
    QLabel* m_notes;
};

} // namespace rigfit
