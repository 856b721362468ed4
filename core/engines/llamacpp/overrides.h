#pragma once

#include "core/engine/flags.h"

namespace rigfit::llamacpp {

/// Reads --cpu-moe, --n-cpu-moe and -ot as a number of layers whose experts are in RAM. Nothing if none is given.
std::optional<Count> readExpertsInRam(Flags& flags, const Scenario& scenario);

} // namespace rigfit::llamacpp
