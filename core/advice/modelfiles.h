#pragma once

#include "core/advice/advice.h"

namespace rigfit {

/// The recommended quant as a file that can be downloaded: a listed one of that width, or else a quant that publishers
/// make of every model. The rig, the context and the cache type stay as they are.
Outcome inFileToDownload(const Scenario& scenario, Sizer& sizer);

/// Whether its memories could hold the model at so many bits a weight. It needs no sizing.
bool mayHold(const Scenario& scenario, const Model& model, double bits);

/// No file that is advised has fewer.
constexpr double leastAdvisedBits = 2;

} // namespace rigfit
