#pragma once

#include "core/plan/shellquoting.h"

namespace rigfit {

using Statement = std::vector<std::string>;

/// The shell whose habits the text shows first: its line continuations, variables, quoting or paths.
Shell shellOf(std::string_view text);

/// The words of each statement, as the shell would pass them on, except that nothing is expanded. It also undoes what
/// web pages do to a command: curly quotes, long dashes, odd spaces and lost line continuations. Throws if a quote is
/// never closed.
std::vector<Statement> splitStatements(std::string_view text, Shell shell);

} // namespace rigfit
