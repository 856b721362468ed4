#include "core/base/limits.h"
#include "core/formats/families.h"
#include "core/formats/sharedblocks.h"

namespace rigfit::config {
namespace {

Count perLayerInputWidth(const Fields& config)
{
    return config.countOr("hidden_size_per_layer_input", limits::headSize, 0);
}

Attention gemmaAttention(const LayerBuilder& layer, bool slides)
{
    const Count layers = layer.config().count("num_hidden_layers", limits::layers);
    Attention attention = windowedIf(layer, slides);
    attention.sharesCache = layer.index() >= layers - layer.config().countOr("num_kv_shared_layers", layers - 1, 0);
    return attention;
}

void gemmaLayer(LayerBuilder& layer, const Attention& attention, const AttentionStyle& style, Count width)
{
    layer.norms({"attn_norm", "ffn_norm", "post_attention_norm", "post_ffw_norm"});
    layer.attention(attention, style);
    layer.feedForward(width);
    if (const Count input = perLayerInputWidth(layer.config()); input > 0) {
        layer.matrix("inp_gate", layer.hidden(), input);
        layer.matrix("proj", input, layer.hidden());
        layer.norms({"post_norm"});
    }
}

void gemma2(LayerBuilder& layer)
{
    gemmaLayer(layer, gemmaAttention(layer, layer.slides(2)), {}, layer.denseWidth());
}

void gemma3(LayerBuilder& layer)
{
    const bool slides = layer.slides(layer.config().count("sliding_window_pattern", limits::layers));
    gemmaLayer(layer, gemmaAttention(layer, slides), {.norm = QkNorm::PerHead}, layer.denseWidth());
}

void gemma3n(LayerBuilder& layer)
{
    gemmaLayer(layer, gemmaAttention(layer, layer.slides(5)), {.norm = QkNorm::PerHead}, layer.denseWidth());
    const Count streams = layer.config().count("altup_num_inputs", limits::heads);
    const Count rank = layer.config().count("laurel_rank", limits::headSize);
    layer.norms({"altup_correct_scale", "altup_router_norm", "laurel_post_norm"});
    layer.matrix("altup_correct_coef", streams, streams);
    layer.matrix("altup_predict_coef", streams, streams * streams);
    layer.matrix("altup_router", layer.hidden(), streams);
    layer.matrix("laurel_l", layer.hidden(), rank);
    layer.matrix("laurel_r", rank, layer.hidden());
}

void gemma4(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    const bool slides = layer.slides(6) && layer.index() + 1 < config.count("num_hidden_layers", limits::layers);
    Attention attention = gemmaAttention(layer, slides);
    AttentionStyle style{.norm = QkNorm::PerHead};
    if (!slides) {
        attention.keyDim = attention.valueDim = config.count("global_head_dim", limits::headSize);
        style.keysServeAsValues = config.flag("attention_k_eq_v");
        if (style.keysServeAsValues && config.has("num_global_key_value_heads"))
            attention.kvHeads = config.count("num_global_key_value_heads", attention.heads);
    }
    const bool doubled = attention.sharesCache && config.flag("use_double_wide_mlp");
    gemmaLayer(layer, attention, style, layer.denseWidth() * (doubled ? 2 : 1));
    layer.vector("layer_output_scale.weight", 1);
    if (config.flag("enable_moe_block")) {
        layer.experts({.form = FeedForward::FusedGate});
        layer.norms({"pre_ffw_norm_2", "post_ffw_norm_1", "post_ffw_norm_2"});
        layer.vector("ffn_gate_inp.scale", layer.hidden());
        layer.vector("ffn_down_exps.scale", layer.model().experts);
    }
}

/// The converter pads the per-layer table to the whole vocabulary.
void addPerLayerInputs(const Fields& config, Model& model)
{
    const Count input = perLayerInputWidth(config);
    if (input == 0)
        return;
    const Count width = input * std::ssize(model.layers);
    model.tensors.emplace_back("per_layer_token_embd.weight", Shape{width, model.vocabulary, 1});
    model.tensors.emplace_back("per_layer_model_proj.weight", Shape{model.hiddenSize, width, 1});
    model.tensors.emplace_back("per_layer_proj_norm.weight", Shape{input, 1, 1});
}

void completeGemma3n(const Fields& config, Model& model)
{
    addPerLayerInputs(config, model);
    const Count others = config.count("altup_num_inputs", limits::heads) - 1;
    for (const char* name : {"altup_proj.weight", "altup_unembd_proj.weight"})
        model.tensors.emplace_back(name, Shape{model.hiddenSize, model.hiddenSize, others});
}

void completeGemma4(const Fields& config, Model& model)
{
    addPerLayerInputs(config, model);
    const Count frequencies = divideRoundingUp(config.count("global_head_dim", limits::headSize), 2);
    model.tensors.emplace_back("rope_freqs.weight", Shape{frequencies, 1, 1});
}

} // namespace

std::vector<Family> gemmaFamilies()
{
    return {
        {.architecture = "gemma2",
         .readers =
             {{{"gemma2"},
               R"({"tie_word_embeddings": true, "head_dim": 256, "num_key_value_heads": 4, "sliding_window": 4096})",
               gemma2}},
         .parts = {{"sliding_window_size"}},
         .llamaCpp = {.windowPeriod = 2},
         .vllm = {.needsBfloat16 = true},
         .mlx = {.ownAttention = true}},
        {.architecture = "gemma3",
         .readers =
             {{{"gemma3", "gemma3_text"},
               R"({"tie_word_embeddings": true, "head_dim": 256, "num_key_value_heads": 4, "num_attention_heads": 8,
             "vocab_size": 262208, "max_position_embeddings": 131072, "sliding_window": 4096,
             "sliding_window_pattern": 6})",
               gemma3}},
         .llamaCpp = {.windowPeriod = 6},
         .vllm = {.needsBfloat16 = true},
         .mlx = {.rotatesWindows = true}},
        {.architecture = "gemma3n",
         .readers = {{{"gemma3n", "gemma3n_text"},
                      R"({"tie_word_embeddings": true, "head_dim": 256, "num_key_value_heads": 2, "sliding_window": 512,
             "num_kv_shared_layers": 15, "hidden_size_per_layer_input": 256, "altup_num_inputs": 4,
             "laurel_rank": 64})",
                      gemma3n,
                      completeGemma3n}},
         .parts = {parts::perLayerInputs,
                   {"altup_active_idx altup_coef_clip altup_correct_scale", "altup.*", "altup_* laurel_*"}},
         .llamaCpp = {.refusesTensorSplit = true},
         .mlx = {.rotatesWindows = true}},
        {.architecture = "gemma4",
         .readers =
             {{{"gemma4", "gemma4_text", "gemma4_unified", "gemma4_unified_text"},
               R"({"tie_word_embeddings": true, "head_dim": 256, "num_key_value_heads": 4, "global_head_dim": 512,
             "sliding_window": 512, "hidden_size_per_layer_input": 256})",
               gemma4,
               completeGemma4}},
         .parts = {parts::perLayerInputs, {"use_bidirectional_attention"}},
         .mlx = {.rotatesWindows = true}},
    };
}

} // namespace rigfit::config
