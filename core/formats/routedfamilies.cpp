#include "core/base/limits.h"
#include "core/formats/families.h"
#include "core/formats/sharedblocks.h"

#include <algorithm>

// Mixtures of experts whose layers all have the same ordinary attention.
namespace rigfit::config {
namespace {

void olmoe(LayerBuilder& layer)
{
    layer.attention(layer.plainAttention(), configuredBiases(layer, QkNorm::FullWidth));
    expertsOrDense(layer, true, {});
}

void graniteMoe(LayerBuilder& layer)
{
    layer.attention(layer.plainAttention(), configuredBiases(layer));
    expertsOrDense(layer, true, {.sharedWidth = layer.config().countOr("shared_intermediate_size", limits::width, 0)});
}

void phiMoe(LayerBuilder& layer)
{
    biasedNorms(layer);
    layer.attention(windowedIf(layer, true), configuredBiases(layer));
    layer.experts();
}

void completePhiMoe(const Fields& config, Model& model)
{
    addOutputNormBias(config, model);
    if (config.flag("lm_head_bias"))
        model.tensors.emplace_back("output.bias", Shape{model.vocabulary, 1, 1});
}

void hy3(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    layer.attention(layer.plainAttention(),
                    configuredBiases(layer, config.flag("qk_norm") ? QkNorm::PerHead : QkNorm::None));
    deepSeekExperts(layer, config.flag("moe_router_enable_expert_bias"));
}

/// Both generations of Ling have one `model_type`.
bool isFirstLing(const Fields& config)
{
    return std::ranges::count(config.texts("architectures"), "BailingMoeForCausalLM") > 0;
}

void ling(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    const bool second = !isFirstLing(config);
    layer.attention(layer.plainAttention(),
                    {.qkvBias = config.flag("use_qkv_bias"),
                     .outputBias = config.flag("use_bias"),
                     .fused = second,
                     .norm = config.flag("use_qk_norm", second) ? QkNorm::PerHead : QkNorm::None});
    expertsOrDense(
        layer, hasDeepSeekExperts(layer),
        {.sharedWidth = lingSharedWidth(layer), .routerBias = config.flag("moe_router_enable_expert_bias", second)});
}

void completeLing(const Fields& config, Model& model)
{
    if (isFirstLing(config))
        model.family = "bailingmoe";
    addPredictionBlocks(config, model, predictionBlocks(config), ling);
}

} // namespace

std::vector<Family> routedFamilies()
{
    return {
        {.architecture = "olmoe", .readers = {{{"olmoe"}, "{}", olmoe}}, .llamaCpp = {.refusesTensorSplit = true}},
        {.architecture = "granitemoe", .readers = {{{"granitemoe", "granitemoeshared"}, "{}", graniteMoe}}},
        {.architecture = "phimoe",
         .readers = {{{"phimoe"}, R"({"num_key_value_heads": 8})", phiMoe, completePhiMoe}},
         .llamaCpp = {.ignoresWindow = true}},
        {.architecture = "hy_v3",
         .readers =
             {{{"hy_v3"},
               R"({"num_key_value_heads": 8, "head_dim": 128, "first_k_dense_replace": 1, "num_shared_experts": 1,
                          "qk_norm": true, "moe_router_enable_expert_bias": true})",
               hy3,
               withPredictors<hy3>}},
         .parts = {{"expert_hidden_dim"}},
         .llamaCpp = {.runsMtp = true,
                      .alwaysLoaded =
                          "ffn_gate* ffn_up* ffn_down* exp_probs_b* nextn.shared_head* nextn.embed_tokens*"},
         .mlx = {.missing = true}},
        {.architecture = "bailingmoe2",
         .readers = {{{"bailing_moe", "sarvam_moe"}, "{}", ling, completeLing}},
         .parts = {parts::ling},
         .llamaCpp = {.cachesEveryBlock = true}},
        {.architecture = "bailingmoe"},
    };
}

} // namespace rigfit::config
