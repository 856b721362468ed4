#pragma once

#include "app/gui/widgets/choicebox.h"
#include "app/gui/widgets/panel.h"

namespace rigfit {

class NumberField;

/// The size and the kind of the RAM. A unified machine has none beside its GPU's.
class RamEditor : public Panel {
public:
    RamEditor(Session& session, Preferences& preferences);

private:
    void rebuild() override;
    void refresh() override;

    QWidget* m_sizeAndKind = new QWidget;
    QWidget* m_customSpeed = new QWidget;
    NumberField* m_size;
    ChoiceBox<std::string>* m_kind = new ChoiceBox<std::string>("ram-kind");
    NumberField* m_speed;
};

} // namespace rigfit
