#pragma once

#include "app/common/catalogue/catalogue.h"
#include "core/engine/scenario.h"

namespace rigfit {

/// The scenario that RigFit opens on.
Scenario exampleScenario(const Catalogue& catalogue, Sizer& sizer);

} // namespace rigfit
