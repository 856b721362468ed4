#include "core/base/limits.h"
#include "core/formats/families.h"
#include "core/formats/sharedblocks.h"

#include <algorithm>

namespace rigfit::config {
namespace {

MambaShape mambaShape(const LayerBuilder& layer)
{
    const Fields& config = layer.config();
    return {.inner = config.has("mamba_d_ssm") ? config.count("mamba_d_ssm", limits::width)
                                               : config.count("mamba_expand", 64) * layer.hidden(),
            .heads = config.count("mamba_n_heads", limits::heads),
            .groups = config.count("mamba_n_groups", limits::heads),
            .state = config.count("mamba_d_state", limits::headSize),
            .kernel = config.count("mamba_d_conv", limits::heads)};
}

void falconH1(LayerBuilder& layer)
{
    layer.norms({"attn_norm", "ffn_norm"});
    layer.attention(layer.plainAttention());
    layer.mamba2(mambaShape(layer));
    layer.feedForward(layer.denseWidth());
}

void graniteHybrid(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    layer.norms({"attn_norm", "ffn_norm"});
    if (const std::string kind = config.textForLayer("layer_types", layer.index());
        kind.ends_with("attention") && kind != "linear_attention")
        layer.attention(layer.plainAttention());
    else
        layer.mamba2(mambaShape(layer));
    const Count shared = config.count("shared_intermediate_size", limits::width);
    if (layer.model().experts > 0)
        layer.experts({.sharedWidth = shared});
    else
        layer.feedForward(shared);
}

void jamba(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    const auto recurs = [&](const char* period, const char* offset) {
        return layer.index() % config.count(period, limits::layers) == config.countOr(offset, limits::layers, 0);
    };
    layer.norms({"attn_norm", "ffn_norm"});
    if (recurs("attn_layer_period", "attn_layer_offset"))
        layer.attention(layer.plainAttention());
    else
        layer.mamba1();
    if (layer.model().experts > 1 && recurs("expert_layer_period", "expert_layer_offset"))
        layer.experts();
    else
        layer.feedForward(layer.denseWidth());
}

/// The first releases have a letter for each layer. Later ones list names, which transformers renames when it saves.
char nemotronBlock(const Fields& config, Count index)
{
    constexpr auto names = std::to_array<std::pair<std::string_view, char>>({{"mamba", 'M'},
                                                                             {"linear_attention", 'M'},
                                                                             {"attention", '*'},
                                                                             {"full_attention", '*'},
                                                                             {"mlp", '-'},
                                                                             {"moe", 'E'}});
    if (config.has("hybrid_override_pattern") || !config.has("layers_block_type"))
        return letterForLayer(config, "hybrid_override_pattern", index);
    const std::string listed = config.textForLayer("layers_block_type", index);
    for (const auto& [name, letter] : names) {
        if (name == listed)
            return letter;
    }
    config.throwInvalid("layers_block_type");
}

void nemotronExperts(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    const Count latent = config.countOr("moe_latent_size", limits::width, 0);
    layer.experts({.sharedWidth = config.countOr("moe_shared_expert_intermediate_size", limits::width, 0),
                   .routerBias = true,
                   .form = FeedForward::Ungated,
                   .latentWidth = latent});
    if (latent > 0) {
        layer.matrix("ffn_latent_down", layer.hidden(), latent);
        layer.matrix("ffn_latent_up", latent, layer.hidden());
    }
}

/// Each layer is a single block.
void nemotronH(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    layer.norms({"attn_norm"});
    switch (nemotronBlock(config, layer.index())) {
    case '*': layer.attention(layer.plainAttention()); break;
    case '-': layer.feedForward(layer.denseWidth(), FeedForward::Ungated); break;
    case 'E': nemotronExperts(layer); break;
    case 'M': {
        const Count heads = config.count("mamba_num_heads", limits::heads);
        layer.mamba2({.inner = heads * config.count("mamba_head_dim", limits::headSize),
                      .heads = heads,
                      .groups = config.count({"n_groups", "mamba_n_groups", "mamba_num_groups"}, limits::heads),
                      .state = config.count({"ssm_state_size", "mamba_state_dim"}, limits::headSize),
                      .kernel = config.count("conv_kernel", limits::heads)});
        break;
    }
    default: config.throwInvalid("hybrid_override_pattern");
    }
}

/// transformers writes a number of experts even for a model that has none.
void completeNemotronH(const Fields& /*config*/, Model& model)
{
    if (std::ranges::any_of(model.layers, &Layer::hasExperts))
        model.family = "nemotron_h_moe";
    else
        model.experts = model.activeExperts = 0;
}

void lfm2Mixer(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    const bool attends = config.has("layer_types")
                             ? !layer.slides(1)
                             : !config.has("full_attn_idxs") || layer.isListedIn(config, "full_attn_idxs");
    layer.norms({"attn_norm", "ffn_norm"});
    if (attends)
        layer.attention(layer.plainAttention(), {.norm = QkNorm::PerHead});
    else
        layer.shortConvolution();
}

void lfm2(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    lfm2Mixer(layer);
    Count width = config.count({"block_ff_dim", "intermediate_size"}, limits::width);
    if (config.flag("block_auto_adjust_ff_dim")) {
        const Count twoThirds = 2 * width / 3;
        const double multiplier = config.optionalNumber("block_ffn_dim_multiplier", 0.001, 64).value_or(1);
        width =
            roundUp(static_cast<Count>(multiplier * real(twoThirds)), config.count("block_multiple_of", limits::width));
    }
    layer.feedForward(width);
}

void lfm2Moe(LayerBuilder& layer)
{
    lfm2Mixer(layer);
    if (layer.index() < layer.config().countOr("num_dense_layers", limits::layers, 2))
        layer.feedForward(layer.denseWidth());
    else
        layer.experts({.routerBias = layer.config().flag("use_expert_bias", true)});
}

} // namespace

std::vector<Family> hybridFamilies()
{
    constexpr std::string_view lfm2Defaults =
        R"({"tie_word_embeddings": true, "num_key_value_heads": 8, "conv_L_cache": 3,
            "block_auto_adjust_ff_dim": true, "block_multiple_of": 256})";
    return {
        {.architecture = "falcon-h1",
         .readers = {{{"falcon_h1"}, "{}", falconH1}},
         .parts =
             {parts::stateSpace,
              {"*_multiplier *_multipliers mamba_expand mamba_rms_norm=true mamba_use_mlp=true mlp_expansion_factor"}},
         .llamaCpp = {.refusesTensorSplit = true}},
        {.architecture = "granitehybrid",
         .readers = {{{"granitemoehybrid"}, "{}", graniteHybrid}},
         .parts = {parts::stateSpace, {"position_embedding_type intermediate_size mamba_d_* mamba_expand mamba_n_*"}},
         .llamaCpp = {.refusesTensorSplit = true}},
        {.architecture = "jamba",
         .readers =
             {{{"jamba"},
               R"({"num_key_value_heads": 8, "attn_layer_period": 8, "attn_layer_offset": 4, "expert_layer_period": 2,
             "expert_layer_offset": 1})",
               jamba}},
         .parts = {parts::stateSpace},
         .llamaCpp = {.refusesTensorSplit = true}},
        {.architecture = "nemotron_h",
         .readers =
             {{{"nemotron_h"}, R"({"num_key_value_heads": 8, "kv_channels": 128})", nemotronH, completeNemotronH}},
         .parts = {{"n_routed_experts num_experts_per_tok moe_intermediate_size moe_shared_expert_intermediate_size"},
                   parts::stateSpace,
                   {"n_shared_experts=1"}},
         .llamaCpp = {.refusesTensorSplit = true},
         .ollama = {.oneSlot = true}},
        {.architecture = "lfm2",
         .readers = {{{"lfm2"}, lfm2Defaults, lfm2}},
         .parts = {parts::shortConvolution},
         .llamaCpp = {.refusesTensorSplit = true},
         .ollama = {.oneSlot = true}},
        {.architecture = "lfm2moe",
         .readers = {{{"lfm2_moe"}, lfm2Defaults, lfm2Moe}},
         .parts = {parts::shortConvolution},
         .llamaCpp = {.refusesTensorSplit = true},
         .ollama = {.oneSlot = true}},
        {.architecture = "nemotron_h_moe",
         .parts = {parts::stateSpace, parts::latentExperts},
         .llamaCpp = {.refusesTensorSplit = true},
         .ollama = {.oneSlot = true}},
    };
}

} // namespace rigfit::config
