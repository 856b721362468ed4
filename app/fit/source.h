#pragma once

#include "core/speed/timemodel.h"

#include <ostream>

namespace rigfit {

/// Writes core/speed/fitted.cpp.
void printSource(std::ostream& out, const TimeModel& model);

} // namespace rigfit
