#pragma once

#include "core/model/model.h"

namespace rigfit {

/// Corrects what the keys of an unknown architecture say of a layer's cache by the widths of its projections.
void fitToTensors(Attention& attention, const Layer& layer);

} // namespace rigfit
