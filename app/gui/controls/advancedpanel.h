#pragma once

#include "app/gui/controls/settingsform.h"

namespace rigfit {

/// Every setting beyond the simple case.
class AdvancedPanel : public SettingsForm {
public:
    AdvancedPanel(Session& session, Preferences& preferences);

private:
    void addValueCache();
    void addRig();
    void addInUseOnOthers();
    void addProjector();
    void addDraft();
};

} // namespace rigfit
