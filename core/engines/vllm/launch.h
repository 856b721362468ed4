#pragma once

#include "core/engine/command.h"

namespace rigfit::vllm {

Command vllmCommand(const Scenario& scenario, const Layout& layout, const Usage& usage);

} // namespace rigfit::vllm
