#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/families.h"
#include "core/formats/sharedblocks.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>

// Families in which window layers and full ones take turns.
namespace rigfit::config {
namespace {

bool isListedAsSliding(const LayerBuilder& layer)
{
    return layer.config().has("layer_types") && layer.slides(1);
}

void afmoe(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    AttentionStyle style = configuredBiases(layer, QkNorm::PerHead);
    style.gate = OutputGate::Separate;
    layer.attention(windowedIf(layer, layer.slides(config.count("global_attn_every_n_layers", limits::layers))), style);
    layer.norms({"post_attention_norm", "post_ffw_norm"});
    expertsOrDense(layer, layer.index() >= config.countOr("num_dense_layers", limits::layers, 0),
                   {.sharedWidth = sharedExpertsWidth(layer), .routerBias = true});
}

/// `gating` names the kind, or is true for one gate a head.
OutputGate lagunaGate(const LayerBuilder& layer)
{
    const Fields& config = layer.config();
    std::string kind = "element";
    if (holdsText(config, "gating"))
        kind = config.text("gating");
    else if (config.flag("gating", true))
        kind = "head";
    if (config.has("gating_types"))
        kind = config.textForLayer("gating_types", layer.index());
    return kind.ends_with("head") ? OutputGate::PerHead : OutputGate::Separate;
}

void laguna(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    Attention attention = windowedIf(layer, isListedAsSliding(layer));
    constexpr const char* headsKey = "num_attention_heads_per_layer";
    attention.heads = inRange(headsKey, config.countForLayer(headsKey, limits::heads, layer.index(), attention.heads),
                              attention.kvHeads, limits::heads);
    AttentionStyle style = configuredBiases(layer, QkNorm::PerHead);
    style.gate = lagunaGate(layer);
    layer.attention(attention, style);
    expertsOrDense(
        layer, hasDeepSeekExperts(layer),
        {.sharedWidth = config.countOr("shared_expert_intermediate_size", limits::width, 0), .routerBias = true});
}

void mellum(LayerBuilder& layer)
{
    layer.attention(windowedIf(layer, layer.config().flag("use_sliding_window", true) && isListedAsSliding(layer)),
                    configuredBiases(layer, QkNorm::PerHead));
    expertsOrDense(layer, hasDeepSeekExperts(layer), {});
}

void cohereMoeLayer(LayerBuilder& layer, bool slides)
{
    layer.norms({"attn_norm"});
    layer.attention(windowedIf(layer, slides));
    const Count denseWidth =
        layer.config().countOr("prefix_dense_intermediate_size", limits::width, layer.denseWidth());
    if (hasDeepSeekExperts(layer))
        layer.experts({.sharedWidth = sharedExpertsWidth(layer)});
    else
        layer.feedForward(denseWidth);
}

/// Without a list, the dense layers have a period of their own, and the other one starts after them.
void cohereMoe(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    const Count dense = config.countOr("first_k_dense_replace", limits::layers, 0);
    const Count densePeriod = config.count("prefix_dense_sliding_window_pattern", limits::layers);
    const Count period = config.count("sliding_window_pattern", limits::layers);
    if (config.has("layer_types") || layer.index() < dense)
        cohereMoeLayer(layer, layer.slides(densePeriod));
    else
        cohereMoeLayer(layer, (layer.index() - dense + 1) % period != 0);
}

void completeCohereMoe(const Fields& config, Model& model)
{
    addPredictionBlocks(config, model, predictionBlocks(config),
                        [](LayerBuilder& layer) { cohereMoeLayer(layer, false); });
}

/// The pattern is a period, or letters such as "LLLG" for local and global. A next-token block is global.
void exaoneAttention(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    constexpr const char* key = "sliding_window_pattern";
    const std::string letters = holdsText(config, key) ? config.text(key) : std::string();
    bool slides = layer.index() < config.count("num_hidden_layers", limits::layers);
    if (letters.empty() || config.has("layer_types"))
        slides = slides &&
                 layer.slides(holdsText(config, key) ? 1 : std::max<Count>(config.countOr(key, limits::layers, 0), 1));
    else
        slides = slides && letters[layer.index() % std::ssize(letters)] == 'L';
    layer.attention(windowedIf(layer, slides), {.norm = QkNorm::PerHead});
}

void exaone4(LayerBuilder& layer)
{
    exaoneAttention(layer);
    layer.norms({"post_attention_norm", "post_ffw_norm"});
    layer.feedForward(layer.denseWidth());
}

void exaoneMoe(LayerBuilder& layer)
{
    exaoneAttention(layer);
    deepSeekExperts(layer, true);
}

void completeExaoneMoe(const Fields& config, Model& model)
{
    addPredictionBlocks(config, model, predictionBlocks(config), [](LayerBuilder& layer) {
        exaoneAttention(layer);
        expertsOrDense(layer, false, {});
    });
}

/// `moe_layers_enum` is a list of layers, or a text of them between commas.
bool hasStepExperts(const LayerBuilder& layer)
{
    const Fields& config = layer.config();
    if (!config.has("moe_layers_enum"))
        return layer.index() < config.count("num_hidden_layers", limits::layers) && hasDeepSeekExperts(layer);
    return isListedAsExpertLayer(layer);
}

/// `layer_types` goes on into the next-token blocks, unless they have a list of their own. An unlisted one is full.
Attention stepAttention(const LayerBuilder& layer)
{
    const Fields& config = layer.config();
    std::vector<std::string> kinds = config.texts("layer_types");
    std::ranges::move(config.texts("mtp_layer_types"), std::back_inserter(kinds));
    const bool slides = layer.index() < std::ssize(kinds) && kinds[layer.index()] == "sliding_attention";
    Attention attention = windowedIf(layer, slides);
    if (!config.has("num_key_value_heads"))
        attention.kvHeads = std::min<Count>(attention.heads, 8); // the default of either key
    const auto readHeads = [&](const Fields& from, const char* heads) {
        attention.heads = from.has(heads) ? from.count(heads, limits::heads) : attention.heads;
        if (from.has("num_attention_groups"))
            attention.kvHeads = from.count("num_attention_groups", attention.heads);
    };
    readHeads(config, slides ? "num_sliding_attention_heads" : "num_attention_heads");
    if (const auto other = config.optionalObject("attention_other_setting"); other && slides)
        readHeads(*other, "num_attention_heads");
    return attention;
}

void step35(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    layer.attention(stepAttention(layer),
                    {.norm = config.flag("use_qk_norm", true) ? QkNorm::PerHead : QkNorm::None,
                     .gate = config.flag("use_head_wise_attn_gate", true) ? OutputGate::PerHead : OutputGate::None});
    expertsOrDense(layer, hasStepExperts(layer),
                   {.sharedWidth = config.countOr({"share_expert_dims", "share_expert_dim"}, limits::width, 0),
                    .routerBias = config.flag("use_moe_router_bias", true)});
}

void completeStep35(const Fields& config, Model& model)
{
    addPredictionBlocks(config, model, predictionBlocks(config), [](LayerBuilder& layer) {
        step35(layer);
        layer.matrix("nextn.shared_head_head", layer.hidden(), layer.model().vocabulary);
    });
}

} // namespace

std::vector<Family> windowedFamilies()
{
    return {
        {.architecture = "afmoe",
         .readers = {{{"afmoe"},
                      R"({"head_dim": 128, "num_dense_layers": 1, "num_shared_experts": 2, "sliding_window": 1024,
                          "global_attn_every_n_layers": 4})",
                      afmoe}},
         .llamaCpp = {.windowPeriod = 4},
         .mlx = {.rotatesWindows = true}},
        {.architecture = "laguna",
         .readers = {{{"laguna"},
                      R"({"head_dim": 128, "num_key_value_heads": 8, "sliding_window": 512, "first_k_dense_replace": 1,
                          "shared_expert_intermediate_size": 512})",
                      laguna}},
         .llamaCpp = {.windowPeriod = 4, .periodStartsFull = true},
         .mlx = {.rotatesWindows = true}},
        {.architecture = "mellum",
         .readers = {{{"mellum"}, R"({"head_dim": 128, "num_key_value_heads": 4, "sliding_window": 1024})", mellum}},
         .mlx = {.rotatesWindows = true}},
        {.architecture = "cohere2moe",
         .readers = {{{"cohere2_moe"},
                      R"({"tie_word_embeddings": true, "head_dim": 128, "sliding_window": 4096,
                          "sliding_window_pattern": 4, "prefix_dense_sliding_window_pattern": 1})",
                      cohereMoe,
                      completeCohereMoe}},
         .parts = {parts::cohere, {"shared_expert_combination_strategy"}},
         .llamaCpp = {.cachesEveryBlock = true, .runsMtp = true, .periodStartsFull = true},
         .mlx = {.missing = true}},
        {.architecture = "exaone4",
         .readers = {{{"exaone4"},
                      R"({"sliding_window": 4096, "sliding_window_pattern": 4})",
                      exaone4,
                      withPredictors<exaone4>}},
         .llamaCpp = {.windowPeriod = 4, .cachesEveryBlock = true, .slidesOnlyAtLayers = 64},
         .mlx = {.rotatesWindows = true}},
        {.architecture = "exaone-moe",
         .readers = {{{"exaone_moe"},
                      R"({"sliding_window": 4096, "sliding_window_pattern": 4, "first_k_dense_replace": 1,
                          "num_shared_experts": 1})",
                      exaoneMoe,
                      completeExaoneMoe}},
         .llamaCpp = {.windowPeriod = 4, .cachesEveryBlock = true},
         .mlx = {.rotatesWindows = true}},
        {.architecture = "step35",
         .readers = {{{"step3p5"},
                      R"({"head_dim": 128, "share_expert_dim": 1280, "first_k_dense_replace": 3})",
                      step35,
                      completeStep35}},
         .parts =
             {{"att_impl_type=GQA attention_type=sliding_attention true_head_dim moe_every_n_layer=1 norm_expert_weight use_moe=true yarn_only_types zero_centered"}},
         .llamaCpp = {.runsMtp = true,
                      .alwaysLoaded = "ffn_gate* ffn_up* ffn_down* exp_probs_b* nextn.shared_head* nextn.embed_tokens* "
                                      "attn_gate* attn_q_norm* attn_k_norm*"},
         .mlx = {.rotatesWindows = true}},
    };
}

} // namespace rigfit::config
