#pragma once

#include "core/engine/command.h"

namespace rigfit::llamacpp {

Command lmStudioSettings(const Scenario& scenario, const Layout& layout, const Usage& usage);

} // namespace rigfit::llamacpp
