#pragma once

#include "core/formats/layerbuilder.h"

namespace rigfit::config {

/// A layer of no known family, from the keys by which most families describe theirs.
void buildInferredLayer(LayerBuilder& layer);
/// The same, with the other guess as to whether its feed-forward blocks have a gate.
void buildInferredLayerRegated(LayerBuilder& layer);
/// Layers that run several times have a cache for each pass.
void completeInferredModel(const Fields& config, Model& model);

} // namespace rigfit::config
