#pragma once

#include "core/engine/scenario.h"

namespace rigfit {

/// The YaRN scaling that stretches a model to a longer context.
struct Yarn {
    Tokens original;
    double factor = 1;
};

/// Nothing while the engines take the scenario's context as the model is.
std::optional<Yarn> yarnFor(const Scenario& scenario);

/// The JSON for vLLM's --hf-overrides, which replaces all of the config's rope_parameters.
std::string yarnOverrides(const Scenario& scenario);

} // namespace rigfit
