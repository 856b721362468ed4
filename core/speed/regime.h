#pragma once

#include "core/speed/timemodel.h"

namespace rigfit {

Regime stepRegime(const Scenario& scenario, const Layout& layout, const Execution& execution, Count sequences);
Regime promptRegime(const Scenario& scenario, const Layout& layout, const Execution& execution);

Regime firstTokenRegime(const Scenario& scenario);

} // namespace rigfit
