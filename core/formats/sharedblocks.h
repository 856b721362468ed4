#pragma once

#include "core/formats/layerbuilder.h"

/// Arrangements of LayerBuilder's blocks that several families have in common.
namespace rigfit::config {

/// Biases on all four projections, where `attention_bias` asks for them.
AttentionStyle configuredBiases(const LayerBuilder& layer, QkNorm norm = QkNorm::None);
/// The usual attention, with the config's window if the layer slides.
Attention windowedIf(const LayerBuilder& layer, bool slides);
/// Two norms, attention and a gated feed-forward block.
void plainLayer(LayerBuilder& layer, Tokens window, const AttentionStyle& style);
void llamaLayer(LayerBuilder& layer);
/// Norms that have a bias too, and the same for the one before the output matrix.
void biasedNorms(LayerBuilder& layer);
void addOutputNormBias(const Fields& config, Model& model);

/// The two usual norms, and the feed-forward half of a layer.
void expertsOrDense(LayerBuilder& layer, bool hasExperts, const ExpertStyle& style);
/// All shared experts side by side, each as wide as a routed one.
Count sharedExpertsWidth(const LayerBuilder& layer);
/// DeepSeek's scheme, which GLM and Kimi follow: dense layers first, then routed and shared experts.
bool hasDeepSeekExperts(const LayerBuilder& layer);
void deepSeekExperts(LayerBuilder& layer, bool routerBias);
void deepSeek3(LayerBuilder& layer);
constexpr std::string_view deepSeek3Defaults = R"({"first_k_dense_replace": 3, "n_shared_experts": 1})";
Count lingSharedWidth(const LayerBuilder& layer);
/// By `moe_layers_enum`, which is a list or a text with commas.
bool isListedAsExpertLayer(const LayerBuilder& layer);
/// Every layer, unless the config has `key`.
Count periodOf(const Fields& config, const char* key);

bool holdsText(const Fields& config, const char* key);
/// Of a text that has a letter for each layer.
char letterForLayer(const Fields& config, const char* key, Count layer);

Count predictionBlocks(const Fields& config);
void addPredictionBlocks(const Fields& config, Model& model, Count blocks, void (*build)(LayerBuilder&));

template <void (*BuildLayer)(LayerBuilder&)>
void withPredictors(const Fields& config, Model& model)
{
    addPredictionBlocks(config, model, predictionBlocks(config), BuildLayer);
}

} // namespace rigfit::config
