#pragma once

#include "core/engine/command.h"

namespace rigfit::llamacpp {

Command llamaServerCommand(const Scenario& scenario, const Layout& layout, const Usage& usage);
Command llamaBenchCommand(const Scenario& scenario, const Layout& layout, const Usage& usage);
Command ollamaCommand(const Scenario& scenario, const Layout& layout, const Usage& usage);

} // namespace rigfit::llamacpp
