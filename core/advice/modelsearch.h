#pragma once

#include "core/advice/advice.h"

#include <span>

namespace rigfit {

/// Each model on the scenario's rig and context: a GGUF file as it is, any other in `quant` or else its recommended
/// one. A model that the engine cannot run so is left out.
std::vector<Outcome> modelsFor(const Scenario& scenario, std::span<const ModelPtr> models, Sizer& sizer,
                               const std::optional<std::string>& quant = {});

} // namespace rigfit
