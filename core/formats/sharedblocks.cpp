#include "core/formats/sharedblocks.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace rigfit::config {

AttentionStyle configuredBiases(const LayerBuilder& layer, QkNorm norm)
{
    const bool bias = layer.config().flag("attention_bias");
    return {.qkvBias = bias, .outputBias = bias, .norm = norm};
}

Attention windowedIf(const LayerBuilder& layer, bool slides)
{
    Attention attention = layer.plainAttention();
    const Tokens window = layer.window();
    attention.window = slides ? window : Tokens();
    return attention;
}

void plainLayer(LayerBuilder& layer, Tokens window, const AttentionStyle& style)
{
    Attention attention = layer.plainAttention();
    attention.window = window;
    layer.norms({"attn_norm", "ffn_norm"});
    layer.attention(attention, style);
    layer.feedForward(layer.denseWidth());
}

void llamaLayer(LayerBuilder& layer)
{
    plainLayer(layer, {}, configuredBiases(layer));
}

void biasedNorms(LayerBuilder& layer)
{
    layer.norms({"attn_norm", "ffn_norm"});
    for (const char* name : {"attn_norm.bias", "ffn_norm.bias"})
        layer.vector(name, layer.hidden());
}

void addOutputNormBias(const Fields& /*config*/, Model& model)
{
    model.tensors.emplace_back("output_norm.bias", Shape{model.hiddenSize, 1, 1});
}

void expertsOrDense(LayerBuilder& layer, bool hasExperts, const ExpertStyle& style)
{
    layer.norms({"attn_norm", "ffn_norm"});
    if (hasExperts && layer.model().experts > 0)
        layer.experts(style);
    else
        layer.feedForward(layer.denseWidth());
}

Count sharedExpertsWidth(const LayerBuilder& layer)
{
    const Count count = layer.config().countForLayer(
        {"n_shared_experts", "num_shared_experts", "moe_num_shared_experts", "num_shared_expert"}, limits::experts,
        layer.index(), 0);
    return count == 0 ? 0 : count * layer.expertWidth();
}

Count periodOf(const Fields& config, const char* key)
{
    return config.has(key) ? config.count(key, limits::layers) : 1;
}

bool hasDeepSeekExperts(const LayerBuilder& layer)
{
    const Fields& config = layer.config();
    const bool byRule = layer.index() >= config.countOr("first_k_dense_replace", limits::layers, 0) &&
                        layer.index() % periodOf(config, "moe_layer_freq") == 0;
    const std::vector<std::string> listed = config.texts("mlp_layer_types");
    return layer.index() < std::ssize(listed) ? listed[layer.index()] != "dense" : byRule;
}

void deepSeekExperts(LayerBuilder& layer, bool routerBias)
{
    expertsOrDense(layer, hasDeepSeekExperts(layer),
                   {.sharedWidth = sharedExpertsWidth(layer), .routerBias = routerBias});
}

char letterForLayer(const Fields& config, const char* key, Count layer)
{
    const std::string pattern = config.text(key);
    if (pattern.empty())
        throw Error(Fault::KeyMissing, {key});
    if (layer >= std::ssize(pattern))
        throw Error(Fault::ListTooShort, {key, Count{std::ssize(pattern)}});
    return pattern[layer];
}

void addPredictionBlocks(const Fields& config, Model& model, Count blocks, void (*build)(LayerBuilder&))
{
    for (Count block = 0; block < blocks; ++block) {
        LayerBuilder layer(config, model, std::ssize(model.layers));
        build(layer);
        layer.predictAhead();
        model.layers.push_back(layer.take());
    }
}

Count predictionBlocks(const Fields& config)
{
    return config.countOr("num_nextn_predict_layers", limits::predictors, 0);
}

bool holdsText(const Fields& config, const char* key)
{
    return config.json().value(key, Json()).is_string();
}

bool isListedAsExpertLayer(const LayerBuilder& layer)
{
    constexpr const char* key = "moe_layers_enum";
    if (!holdsText(layer.config(), key))
        return layer.isListedIn(layer.config(), key);
    std::string listed = layer.config().text(key);
    std::erase(listed, ' ');
    return std::ranges::count(split(listed, ','), std::to_string(layer.index())) > 0;
}

Count lingSharedWidth(const LayerBuilder& layer)
{
    return layer.config().countOr("num_shared_experts", limits::experts, 0) *
           layer.config().countOr("moe_shared_expert_intermediate_size", limits::width, layer.expertWidth());
}

void deepSeek3(LayerBuilder& layer)
{
    layer.latentAttention();
    deepSeekExperts(layer, true);
}

} // namespace rigfit::config
