#pragma once

#include "core/engine/sizedmodel.h"

namespace rigfit {

/// Fills in the bytes of the file, of each layer and of the parts around the layers, from the model and the quant.
void sizeWeights(SizedModel& sized);

} // namespace rigfit
