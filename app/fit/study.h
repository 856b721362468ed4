#pragma once

#include "app/fit/gains.h"
#include "app/fit/trial.h"

namespace rigfit {

struct Study {
    TimeModel model; ///< fitted to every run, with the spreads of the held-out ratios
    std::vector<Trial> trials;
    std::vector<GainTrial> gains;
};

/// Fits the time model to all published runs, and then again without each author.
Study study(const Catalogue& catalogue, Sizer& sizer);

} // namespace rigfit
