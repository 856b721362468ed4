#pragma once

#include "core/hardware/rig.h"
#include "core/measure/benchreport.h"
#include "core/measure/objection.h"

namespace rigfit {

/// What the row says that shows it to be no run of a plan on this rig. What it leaves unsaid is taken to agree.
std::optional<Objection> mismatchOf(const BenchRow& row, const Rig& rig);

/// The row's tensor split over the rig's GPUs, without the idle cards of a machine that has more.
std::vector<double> splitOver(const BenchRow& row, const Rig& rig);

} // namespace rigfit
