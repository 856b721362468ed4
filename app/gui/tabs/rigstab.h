#pragma once

#include "app/gui/widgets/choicebox.h"
#include "app/gui/widgets/panel.h"

namespace rigfit {

class RigsView;

/// The three questions about hardware: what to buy, what to upgrade, and whether to own it at all.
class RigsTab : public Panel {
public:
    RigsTab(Session& session, Preferences& preferences);

private:
    enum class Question : std::uint8_t { Buy, Upgrade, Rent };

    void rebuild() override;
    void ask(Question question);

    ChoiceBox<Question>* m_question = new ChoiceBox<Question>("question");
    RigsView* m_rigs;
    QWidget* m_cost = nullptr; ///< made when it is first asked for
};

} // namespace rigfit
