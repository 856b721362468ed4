#pragma once

#include "core/engine/command.h"

namespace rigfit::mlx {

constexpr std::string_view serverName = "mlx_lm.server";
constexpr Count usualSavedPrompts = 10;

Command serverCommand(const Scenario& scenario, const Layout& layout, const Usage& usage);
Command lmStudioSettings(const Scenario& scenario, const Layout& layout, const Usage& usage);

} // namespace rigfit::mlx
