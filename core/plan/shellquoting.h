#pragma once

#include "core/plan/launch.h"

namespace rigfit {

enum class Shell : std::uint8_t { Posix, PowerShell, Cmd };
constexpr Names<Shell, 3> shellNames{{"sh", "PowerShell", "cmd"}};

/// Quoted so that the shell passes every word on as it is.
std::string commandLine(const Command& command, Shell shell);

} // namespace rigfit
