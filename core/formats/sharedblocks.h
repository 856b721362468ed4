#pragma once

#include "core/formats/layerbuilder.h"

/// Arrangements of LayerBuilder's blocks that several families have in common.
namespace rigfit::config {

/// The two usual norms, and the feed-forward half of a layer.
void expertsOrDense(LayerBuilder& layer, bool hasExperts, const ExpertStyle& style);
/// All shared experts side by side, each as wide as a routed one.
Count sharedExpertsWidth(const LayerBuilder& layer);
/// DeepSeek's scheme, which GLM and Kimi follow: dense layers first, then routed and shared experts.
void deepSeekExperts(LayerBuilder& layer, bool routerBias);
/// Every layer, unless the config has `key`.
Count periodOf(const Fields& config, const char* key);

Count predictionBlocks(const Fields& config);
void addPredictionBlocks(const Fields& config, Model& model, Count blocks, void (*build)(LayerBuilder&));

} // namespace rigfit::config
