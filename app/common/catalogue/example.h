#pragma once

#include "app/common/catalogue/catalogue.h"
#include "core/engine/scenario.h"

namespace rigfit {

/// What the command line's options start from.
Scenario exampleScenario(const Catalogue& catalogue, Sizer& sizer);
/// The same with a blank for its model, as reading one that is then replaced would take a tenth of an estimate.
Scenario exampleAwaitingModel(const Catalogue& catalogue);

/// What the window starts from: the example, placing itself, on this rig if one is given.
Scenario newScenario(const Catalogue& catalogue, Sizer& sizer, const std::optional<Rig>& rig = {});

/// On another machine, without the settings that were for the old one's GPUs.
Scenario withRig(const Scenario& scenario, const Rig& rig, Sizer& sizer);

} // namespace rigfit
