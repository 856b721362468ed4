#pragma once

#include "core/engine/command.h"

namespace rigfit::lmstudio {

constexpr std::string_view programName = "LM Studio";

/// What LM Studio's GGUF and MLX runtimes have in common. `length` is for its field Context Length.
Command commonSettings(const Scenario& scenario, Tokens length, bool countsTower);

void setSwitch(Command& command, const char* name, bool on);
void noteLack(Command& command, const char* setting);

} // namespace rigfit::lmstudio
