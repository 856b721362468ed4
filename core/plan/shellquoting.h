#pragma once

#include "core/plan/launch.h"

namespace rigfit {

enum class Shell : std::uint8_t { Posix, PowerShell, Cmd };
constexpr Names<Shell, 3> shellNames{{"sh", "PowerShell", "cmd"}};

/// Quoted so that the shell passes every word on as it is.
std::string commandLine(const Command& command, Shell shell);

/// PowerShell takes them all alike. The plain one comes first.
inline constexpr auto singleQuotes =
    std::to_array<std::string_view>({"'", "\xE2\x80\x98", "\xE2\x80\x99", "\xE2\x80\x9A", "\xE2\x80\x9B"});

} // namespace rigfit
