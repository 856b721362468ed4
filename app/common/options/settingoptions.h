#pragma once

#include "core/engine/scenario.h"

#include <map>

namespace rigfit {

/// Each option's values, by its name.
using GivenOptions = std::map<std::string, std::vector<std::string>>;

/// Sets those of the engines' settings that the options name.
void readSettings(const GivenOptions& given, Scenario& scenario);
/// Turns off the switches, such as automatic placement, under which a given option would have no effect.
void resetWhatOverrules(const GivenOptions& given, Scenario& scenario);

/// Changes options that gave the settings of `before` so that they give those of `after`. A setting that came from a
/// plan file must be reset aloud.
void writeSettings(GivenOptions& given, const Scenario& before, const Scenario& after, bool hasPlanFile);

} // namespace rigfit
