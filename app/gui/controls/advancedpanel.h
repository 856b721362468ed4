#pragma once

#include "app/gui/controls/settingsform.h"

namespace rigfit {

/// Every setting beyond the simple case.
class AdvancedPanel : public SettingsForm {
public:
    AdvancedPanel(Session& session, Preferences& preferences);

private:
    void addPlacement();
    void addMemory();
    void addInUseOnOthers();
    void addLlamaCpp();
    void addVllm();
    void addCompanions();
};

} // namespace rigfit
