#pragma once

#include "app/gui/widgets/choicebox.h"
#include "app/gui/widgets/panel.h"
#include "core/engine/usecase.h"

namespace rigfit {

class NumberField;

/// A picker of typical requests, over the lengths of the prompt and the answer.
class RequestEditor : public Panel {
public:
    RequestEditor(Session& session, Preferences& preferences);

private:
    void refresh() override;
    NumberField* addLength(QBoxLayout* row, const Setting& setting, const Phrase& label);

    ChoiceBox<std::optional<UseCase>>* m_use = new ChoiceBox<std::optional<UseCase>>("use");
    NumberField* m_prompt = nullptr;
    NumberField* m_answer = nullptr;
};

} // namespace rigfit
