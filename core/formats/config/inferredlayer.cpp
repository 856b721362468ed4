#include "core/formats/config/inferredlayer.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/sharedblocks.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace rigfit::config {

namespace {

/// Without a pattern, a window may be of every layer or of none. None is the larger cache.
bool isWindowLayer(const LayerBuilder& layer)
{
    const Fields& config = layer.config();
    if (config.has("layer_types"))
        return isListed(config.textForLayer("layer_types", layer.index()), "sliding* chunked* local*");
    if (config.has("attention_chunk_size") && !config.counts("no_rope_layers", 1).empty())
        return config.countForLayer("no_rope_layers", 1, layer.index(), 0) == 1;
    if (config.has("hybrid_layer_pattern"))
        return config.countForLayer("hybrid_layer_pattern", 1, layer.index(), 0) == 1;
    if (const Json pattern = config.json().value("sliding_window_pattern", Json()); pattern.is_string()) {
        const std::string letters = config.text("sliding_window_pattern");
        return !letters.empty() && letters[static_cast<std::size_t>(layer.index()) % letters.size()] == 'L';
    }
    const Count period = config.countOr(
        {"sliding_window_pattern", "_sliding_window_pattern", "global_attn_every_n_layers"}, limits::layers, 0);
    return period > 0 && layer.slides(period);
}

Attention inferredAttention(const LayerBuilder& layer)
{
    const Fields& config = layer.config();
    Attention attention = layer.plainAttention();
    const auto take = [&](Count& field, const Fields::Keys& keys, Count most) {
        if (const Count given = config.countForLayer(keys, most, layer.index(), 0); given > 0)
            field = given;
    };
    take(attention.heads, "num_attention_heads_per_layer", limits::heads);
    take(attention.kvHeads,
         {"num_attention_groups", "num_query_groups", "num_kv_heads", "n_kv_heads", "multi_query_group_num"},
         limits::heads);
    take(attention.valueDim, "v_head_dim", limits::headSize);
    if (config.flag("multi_query"))
        attention.kvHeads = 1;
    const Tokens window(config.countOr({"sliding_window", "sliding_window_size", "attention_chunk_size"},
                                       limits::trainedContext.count(), 0));
    if (isWindowLayer(layer)) {
        attention.window = window;
        take(attention.heads, "swa_num_attention_heads", limits::heads);
        take(attention.kvHeads, "swa_num_key_value_heads", limits::heads);
        take(attention.keyDim, "swa_head_dim", limits::headSize);
        take(attention.valueDim, "swa_v_head_dim", limits::headSize);
    } else {
        take(attention.kvHeads, "num_global_key_value_heads", limits::heads);
        take(attention.keyDim, "global_head_dim", limits::headSize);
        take(attention.valueDim, "global_head_dim", limits::headSize);
    }
    const Count layers = config.countOr("num_hidden_layers", limits::layers, 1);
    attention.sharesCache = layer.index() > 0 &&
                            layer.index() >= layers - config.countOr("num_kv_shared_layers", layers, 0) &&
                            config.has("num_kv_shared_layers");
    return attention;
}

void inferMixer(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    std::string kind =
        !config.has("full_attn_idxs") || layer.isListedIn(config, "full_attn_idxs") ? "attention" : "conv";
    if (config.has("layer_types"))
        kind = config.textForLayer("layer_types", layer.index());
    if (kind == "conv" && config.has("conv_L_cache")) {
        layer.shortConvolution();
    } else if (kind == "linear_attention" && config.has("linear_num_value_heads")) {
        layer.deltaNet(false);
    } else if (!isListed(kind, "attention full* global* sliding* chunked* local*")) {
        throw Error(Fault::CannotSize, {kind});
    } else if (config.has("kv_lora_rank")) {
        layer.latentAttention();
    } else {
        layer.attention(
            inferredAttention(layer),
            {.qkvBias = config.flag({"attention_bias", "qkv_bias", "use_qkv_bias", "add_qkv_bias", "use_bias"}),
             .norm = config.flag({"use_qk_norm", "qk_norm"}) ? QkNorm::PerHead : QkNorm::None,
             .gate = config.flag({"attn_output_gate", "attention_output_gate", "use_gated_attention"})
                         ? OutputGate::Separate
                         : OutputGate::None});
    }
}

bool isExpertLayer(const LayerBuilder& layer)
{
    const Fields& config = layer.config();
    const Count index = layer.index();
    const Count first = config.countOr(
        {"first_k_dense_replace", "num_dense_layers", "n_dense_layers", "moe_layer_start_index"}, limits::layers, 0);
    const Count step =
        config.countOr({"decoder_sparse_step", "interleave_moe_layer_step", "moe_layer_interval"}, limits::layers, 1);
    if (layer.model().experts == 0)
        return false;
    if (config.has("mlp_layer_types"))
        return config.textForLayer("mlp_layer_types", index) != "dense";
    if (config.has("moe_layers_enum"))
        return isListedAsExpertLayer(layer);
    const Count frequency = config.countForLayer("moe_layer_freq", limits::layers, layer.index(), 1);
    return index >= first && frequency > 0 && index % frequency == 0 && (index + 1) % std::max<Count>(step, 1) == 0 &&
           !layer.isListedIn(config, "mlp_only_layers");
}

/// Gated blocks go with SiLU, and with the GELU that Gemma names under a key of its own.
bool seemsGated(const Fields& config)
{
    const std::string activation =
        config.text({"hidden_activation", "mlp_hidden_act", "hidden_act", "activation_function"});
    const bool isOlder =
        activation.empty() && !config.has({"intermediate_size", "ffn_hidden_size", "moe_intermediate_size"});
    return config.flag("use_gated_activation",
                       config.has("hidden_activation") || !(isOlder || isListed(activation, "relu* gelu* xielu")));
}

void inferLayer(LayerBuilder& layer, bool gated)
{
    const Fields& config = layer.config();
    const FeedForward form = gated ? FeedForward::Gated : FeedForward::Ungated;
    layer.norms({"attn_norm", "ffn_norm"});
    inferMixer(layer);
    const Fields::Keys denseKeys{"dense_intermediate_size",
                                 "prefix_dense_intermediate_size",
                                 "intermediate_size_mlp",
                                 "intermediate_size",
                                 "ffn_hidden_size",
                                 "n_inner",
                                 "ffn_dim"};
    // The original transformer's is four times the hidden size.
    const Count dense = config.countForLayer(denseKeys, limits::width, layer.index(), 4 * layer.hidden());
    if (!isExpertLayer(layer)) {
        layer.feedForward(dense, form);
        return;
    }
    const Count width = config.countOr({"shared_expert_intermediate_size", "moe_shared_expert_intermediate_size",
                                        "shared_intermediate_size", "share_expert_dim"},
                                       limits::width, sharedExpertsWidth(layer));
    const Count latent = config.countOr({"moe_latent_size", "routed_expert_hidden_size"}, limits::width, 0);
    layer.experts({.sharedWidth = width, .form = form, .latentWidth = latent});
}

} // namespace

void buildInferredLayer(LayerBuilder& layer)
{
    inferLayer(layer, seemsGated(layer.config()));
}

void buildInferredLayerRegated(LayerBuilder& layer)
{
    inferLayer(layer, !seemsGated(layer.config()));
}

void completeInferredModel(const Fields& config, Model& model)
{
    model.passes = std::max<Count>(config.countOr({"num_loops", "total_ut_steps"}, limits::layers, 1), 1);
}

} // namespace rigfit::config
