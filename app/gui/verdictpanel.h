#pragma once

#include "app/gui/microbatchbutton.h"
#include "app/gui/widgets/panel.h"
#include "core/advice/advice.h"

class QLabel;

namespace rigfit {

/// The answer in words, with its caveats and the one-click fixes.
class VerdictPanel : public Panel {
public:
    VerdictPanel(Session& session, Preferences& preferences);

private:
    void copyCommand();
    void rebuild() override;
    void refresh() override;

    QLabel* m_badge;
    QLabel* m_sentence;
    QLabel* m_figures;
    QLabel* m_notes;
    std::array<QPushButton*, 3> m_buttons{};
    QPushButton* m_copy;
    MicroBatchButton* m_microBatch = new MicroBatchButton(session());
    std::vector<Fix> m_fixes;
    std::optional<Standing> m_shown;
};

} // namespace rigfit
