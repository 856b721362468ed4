#pragma once

#include "app/common/machine/detector.h"
#include "app/gui/widgets/choicebox.h"
#include "app/gui/widgets/panel.h"

class QVBoxLayout;

namespace rigfit {

class LogSlider;
class MachinePicker;
class ModelPicker;
class Picker;

/// The cache types that the engine can load.
std::vector<std::pair<CacheType, QString>> cacheChoices(const EngineModel& engine);

/// The controls down the side of the window.
class ScenarioPanel : public Panel {
public:
    ScenarioPanel(Session& session, Preferences& preferences, const Probes& probes);

    const ModelPicker& modelPicker() const { return *m_model; }
    MachinePicker& machinePicker() const { return *m_machine; }

private:
    void rebuild() override;
    void refresh() override;
    void addSection(const char* iconName, const Phrase& title);
    LogSlider* addSlider(const char* option, const Phrase& title, Session::Gesture gesture, Count most,
                         void (*set)(Scenario&, Count));
    void showAdvanced(bool shown);

    QVBoxLayout* m_column;
    MachinePicker* m_machine = nullptr;
    ModelPicker* m_model;
    Picker* m_quant;
    LogSlider* m_context = nullptr;
    LogSlider* m_batch = nullptr;
    ChoiceBox<CacheType>* m_cache = new ChoiceBox<CacheType>("cacheType");
    QLabel* m_cacheCost = nullptr;
    ChoiceBox<const EngineModel*>* m_engine = new ChoiceBox<const EngineModel*>("engine");
    QWidget* m_advanced = nullptr; ///< made when first opened
    SizedPtr m_listed;             ///< whose quants the picker lists
};

} // namespace rigfit
