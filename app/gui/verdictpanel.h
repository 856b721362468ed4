#pragma once

#include "app/gui/widgets/panel.h"

#include <array>

class QLabel;

namespace rigfit {

class FigureTile;
class OffersRow;

/// The answer at a glance: the verdict, four large figures, and what to do about them.
class VerdictPanel : public Panel {
public:
    VerdictPanel(Session& session, Preferences& preferences);

private:
    void rebuild() override;
    void refresh() override;
    void showStanding(Standing standing);
    void showPinning();
    void copyCommand();

    QLabel* m_icon;
    QLabel* m_verdict;
    QLabel* m_missed;
    QLabel* m_headline;
    QPushButton* m_copy;
    QPushButton* m_pin;
    std::array<FigureTile*, 4> m_tiles;
    OffersRow* m_offers;
    QLabel* m_remarks;
    QLabel* m_notes;
    std::optional<Standing> m_shown;
};

} // namespace rigfit
