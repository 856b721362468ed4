#pragma once

#include "app/common/catalogue/publishedruns.h"

namespace rigfit {

/// A published run, and how it was predicted by constants fitted without its author.
struct Trial {
    PublishedRun run;
    Step step;
    double ceiling = 0;
    double heldOutRatio = 0; ///< measured over predicted speed
    std::optional<double> heldOutPromptRatio;
};

struct Study {
    TimeModel model; ///< fitted to every run, with the spreads of the held-out ratios
    std::vector<Trial> trials;
};

Study study(std::vector<PublishedRun> runs);

/// The value that `share` of the values lie below.
double quantile(std::vector<double> values, double share);

/// abs(predicted / measured - 1)
inline double errorOf(double ratio)
{
    return std::abs(1 / ratio - 1);
}

} // namespace rigfit
