#pragma once

#include "core/plan/fixes.h"

namespace rigfit {

/// With nothing said about what goes in RAM, by hand or automatically.
Scenario withUsualPlacement(Scenario scenario);

/// With its placement left to the engine, where the engine can move weights to RAM.
Scenario placingItself(const Scenario& scenario);

/// Automatic placement makes almost anything fit, at a crawl. For a plan that it slows so, or puts whole layers in RAM,
/// these are the fixes that keep the model on the GPUs and are clearly faster. They still place themselves.
std::vector<Fix> speedUpsFor(const Outcome& outcome, Sizer& sizer, std::size_t most = 3);

} // namespace rigfit
