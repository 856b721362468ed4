#include "core/base/limits.h"
#include "core/formats/families.h"
#include "core/formats/sharedblocks.h"

#include <algorithm>

namespace rigfit::config {
namespace {

/// A gate of Kimi Delta Attention that passes through the size of one head.
void narrowGate(LayerBuilder& layer, const std::string& name, Count heads, Count dim)
{
    layer.matrix(name + "_a", layer.hidden(), dim);
    layer.matrix(name + "_b", dim, heads * dim);
}

/// Returns whether the layer has latent attention.
bool kimiMixer(LayerBuilder& layer, bool fullRankGate)
{
    const Fields linear = layer.config().object("linear_attn_config");
    if (layer.isListedIn(linear, "full_attn_layers", 1)) {
        layer.latentAttention();
        return true;
    }
    const Count heads = linear.count("num_heads", limits::heads);
    const Count dim = linear.count("head_dim", limits::headSize);
    layer.kimiDeltaAttention(heads, dim, linear.count("short_conv_kernel_size", limits::heads));
    narrowGate(layer, "ssm_f", heads, dim);
    if (fullRankGate)
        layer.matrix("ssm_g", layer.hidden(), heads * dim);
    else
        narrowGate(layer, "ssm_g", heads, dim);
    return false;
}

void kimiLinear(LayerBuilder& layer)
{
    kimiMixer(layer, false);
    deepSeekExperts(layer, true);
}

/// Each half of a layer then weighs the outputs of earlier blocks of layers.
bool scoresResiduals(const Fields& config)
{
    return config.countOr("attn_res_block_size", limits::layers, 0) > 0;
}

void kimiK3(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    const bool isLatent = kimiMixer(layer, config.object("linear_attn_config").flag("use_full_rank_gate"));
    if (isLatent && config.flag("mla_use_output_gate"))
        layer.matrix("attn_gate", layer.hidden(),
                     config.count("num_attention_heads", limits::heads) * config.count("v_head_dim", limits::headSize));
    if (scoresResiduals(config))
        layer.norms({"attn_res_score", "ffn_res_score"});

    const bool hasExperts = hasDeepSeekExperts(layer);
    const Count latent = config.countOr("routed_expert_hidden_size", limits::width, 0);
    expertsOrDense(layer, hasExperts,
                   {.sharedWidth = sharedExpertsWidth(layer), .routerBias = true, .latentWidth = latent});
    if (config.flag("latent_moe_use_norm") && hasExperts && latent > 0)
        layer.vector("ffn_routed_norm.weight", latent);
    if (hasExperts && latent > 0) {
        layer.matrix("ffn_routed_down", layer.hidden(), latent);
        layer.matrix("ffn_routed_up", latent, layer.hidden());
    }
}

void completeKimiK3(const Fields& config, Model& model)
{
    if (scoresResiduals(config))
        model.tensors.emplace_back("output_res_score.weight", Shape{model.hiddenSize, 1, 1});
}

void ling3(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    // Ling 2.5 has the same model type, and linear attention of another kind.
    if (!config.flag("no_kda_lora") || config.text("gated_attention_proj_granularity_type") != "head_wise")
        throw Error(Fault::CannotSize, {config.text("model_type")});
    const Count heads = config.count("num_attention_heads", limits::heads);
    const Count group = config.count("layer_group_size", limits::layers);
    const Count inWholeGroups = config.count("num_hidden_layers", limits::layers) / group * group;
    if ((layer.index() + 1) % group == 0 || layer.index() >= inWholeGroups) {
        layer.latentAttention();
        layer.matrix("attn_gate", layer.hidden(), heads);
    } else {
        const Count dim = config.count("head_dim", limits::headSize);
        layer.kimiDeltaAttention(heads, dim, config.count("short_conv_kernel_size", limits::heads));
        layer.matrix("ssm_f_a", layer.hidden(), heads * dim);
        layer.matrix("ssm_g_a", layer.hidden(), heads * dim);
    }
    expertsOrDense(
        layer, hasDeepSeekExperts(layer),
        {.sharedWidth = lingSharedWidth(layer), .routerBias = config.flag("moe_router_enable_expert_bias", true)});
}

/// Only the routed experts join gate and up.
void mistral4(LayerBuilder& layer)
{
    layer.latentAttention();
    const bool hasExperts = hasDeepSeekExperts(layer);
    expertsOrDense(layer, hasExperts, {.form = FeedForward::FusedGate});
    if (const Count shared = sharedExpertsWidth(layer); hasExperts && shared > 0)
        layer.feedForward(shared, FeedForward::Gated, "_shexp");
}

/// Its weights are those of latent attention, but every engine caches the heads that they expand to.
void miniCpm3(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    const Attention plain = layer.plainAttention();
    const Count queryRank = config.count("q_lora_rank", limits::headSize);
    const Count rank = config.count("kv_lora_rank", limits::headSize);
    const Count rotary = config.count("qk_rope_head_dim", limits::headSize);
    const Count unrotated = config.count("qk_nope_head_dim", limits::headSize);
    const Count value = config.has("v_head_dim") ? config.count("v_head_dim", limits::headSize)
                                                 : std::max<Count>(layer.hidden() / plain.heads, 1);
    layer.remember({.heads = plain.heads, .kvHeads = plain.kvHeads, .keyDim = unrotated + rotary, .valueDim = value});
    layer.matrix("attn_q_a", layer.hidden(), queryRank);
    layer.vector("attn_q_a_norm.weight", queryRank);
    layer.matrix("attn_q_b", queryRank, plain.heads * (unrotated + rotary));
    layer.matrix("attn_kv_a_mqa", layer.hidden(), rank + rotary);
    layer.vector("attn_kv_a_norm.weight", rank);
    layer.matrix("attn_kv_b", rank, plain.heads * (unrotated + value));
    layer.matrix("attn_output", plain.heads * value, layer.hidden());
    expertsOrDense(layer, false, {});
}

} // namespace

/// Those with DeepSeek's latent attention in a form of their own, or between linear layers.
std::vector<Family> latentFamilies()
{
    return {
        {.architecture = "kimi-linear",
         .readers = {{{"kimi_linear"}, "{}", kimiLinear}},
         .parts = {parts::latentAttention, parts::kimiDelta},
         .llamaCpp = {.oddHeadSize = true, .refusesTensorSplit = true}},
        {.architecture = "kimi-k3",
         .readers = {{.modelTypes = {"kimi_k3"},
                      .defaults = "{}",
                      .buildLayer = kimiK3,
                      .complete = completeKimiK3,
                      .outranksInnerType = true}},
         .parts = {parts::latentAttention, parts::kimiDelta, parts::latentExperts, {"", "attn_res.*", "*_res_score.*"}},
         .gguf = {.releasedInMxfp4 = true},
         .quantizer = {.requantizesMxfp4 = true},
         .llamaCpp = {.refusesTensorSplit = true},
         .mlx = {.missing = true}},
        {.architecture = "bailingmoe3",
         .readers = {{{"bailing_hybrid"}, "{}", ling3, withPredictors<ling3>}},
         .parts =
             {parts::latentAttention, parts::kimiDelta, parts::ling, {"group_norm_size linear_silu use_qk_norm=true"}},
         .quantizer = {.mxfp4OnlyForExperts = true},
         .llamaCpp = {.cachesEveryBlock = true, .refusesTensorSplit = true, .runsMtp = true},
         .mlx = {.missing = true}},
        {.architecture = "mistral4",
         .readers = {{{"mistral4"}, R"({"n_shared_experts": 1})", mistral4}},
         .parts = {parts::latentAttention},
         .llamaCpp = {.refusesTensorSplit = true},
         .mlx = {.missing = true}},
        {.architecture = "minicpm3",
         .readers = {{{"minicpm3"}, R"({"tie_word_embeddings": true})", miniCpm3}},
         .parts = {parts::latentAttention, {"dim_model_base"}},
         .llamaCpp = {.refusesTensorSplit = true},
         .vllm = {.padsValues = true}},
    };
}

} // namespace rigfit::config
