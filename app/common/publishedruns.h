#pragma once

#include "app/common/catalogue.h"
#include "core/measure/measurement.h"

namespace rigfit {

/// A measurement that someone published, from resources/measurements.json.
struct PublishedRun {
    Measurement measurement;
    std::string group;                 ///< one author, whose runs are near copies of each other
    std::optional<double> promptSpeed; ///< tok/s
    Tokens promptDepth;
};

/// The runs of one catalogue model, or of all if `modelId` is not given.
std::vector<PublishedRun> publishedRuns(const Catalogue& catalogue, Sizer& sizer,
                                        const std::optional<std::string>& modelId = {});

} // namespace rigfit
