#pragma once

#include "app/fit/trial.h"

#include <span>

namespace rigfit {

/// The range of a regime's held-out ratios, cut without the trials of one group.
Spread spreadWithout(std::span<const Trial> trials, Regime regime, const std::string& group);

} // namespace rigfit
