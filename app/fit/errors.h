#pragma once

#include "app/fit/study.h"

#include <ostream>

namespace rigfit {

/// The held-out errors, as a Markdown table.
void printErrors(std::ostream& out, const Study& result);

} // namespace rigfit
