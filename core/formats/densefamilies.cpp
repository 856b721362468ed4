#include "core/base/limits.h"
#include "core/formats/families.h"
#include "core/formats/sharedblocks.h"

namespace rigfit::config {
namespace {

void mistral(LayerBuilder& layer)
{
    const bool slides = !layer.config().has("layer_types") || layer.slides(1);
    plainLayer(layer, slides ? layer.window() : Tokens(), {});
}

/// Qwen's configs name a window that is off unless they also switch it on.
Tokens qwenWindow(const LayerBuilder& layer)
{
    const Fields& config = layer.config();
    const bool slides =
        config.flag("use_sliding_window") && layer.index() >= config.countOr("max_window_layers", limits::layers, 28);
    return slides ? layer.window() : Tokens();
}

void qwen2(LayerBuilder& layer)
{
    plainLayer(layer, qwenWindow(layer), {.qkvBias = true});
}

void qwen3(LayerBuilder& layer)
{
    plainLayer(layer, qwenWindow(layer), configuredBiases(layer, QkNorm::PerHead));
}

void fusedLayer(LayerBuilder& layer, const Attention& attention, bool qkvBias)
{
    layer.norms({"attn_norm", "ffn_norm"});
    layer.attention(attention, {.qkvBias = qkvBias, .fused = true});
    layer.feedForward(layer.denseWidth(), FeedForward::FusedGate);
}

void phi3(LayerBuilder& layer)
{
    const Attention attention = windowedIf(layer, true);
    fusedLayer(layer, attention, false);
}

void chatGlm(LayerBuilder& layer)
{
    Attention attention = layer.plainAttention();
    if (layer.config().flag("multi_query_attention"))
        attention.kvHeads = layer.config().count("multi_query_group_num", attention.heads);
    fusedLayer(layer, attention, layer.config().flag("add_qkv_bias"));
}

void cohere2(LayerBuilder& layer)
{
    Attention attention = layer.plainAttention();
    attention.keyDim = inRange("head_dim", layer.hidden() / attention.heads, Count{1}, limits::headSize);
    attention.valueDim = attention.keyDim;
    if (layer.slides(layer.config().count("sliding_window_pattern", limits::layers)))
        attention.window = layer.window();
    layer.norms({"attn_norm"});
    layer.attention(attention);
    layer.feedForward(layer.denseWidth());
}

void sandwichLayer(LayerBuilder& layer, const AttentionStyle& style)
{
    const Attention attention = windowedIf(layer, layer.slides(4));
    layer.norms({"post_attention_norm", "post_ffw_norm"});
    layer.attention(attention, style);
    layer.feedForward(layer.denseWidth());
}

void olmo(LayerBuilder& layer)
{
    sandwichLayer(layer, {.norm = QkNorm::FullWidth});
}

void museGlimmer(LayerBuilder& layer)
{
    layer.norms({"attn_norm", "ffn_norm"});
    sandwichLayer(layer, {.norm = QkNorm::PerHead, .gate = OutputGate::Separate});
}

void falcon(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    Attention attention = layer.plainAttention();
    if (config.flag("new_decoder_architecture")) {
        if (config.has("num_kv_heads"))
            attention.kvHeads = config.count("num_kv_heads", attention.heads);
        layer.norms({"attn_norm_2"});
        layer.vector("attn_norm_2.bias", layer.hidden());
    } else if (config.flag("multi_query")) {
        attention.kvHeads = 1;
    }
    layer.norms({"attn_norm"});
    layer.vector("attn_norm.bias", layer.hidden());
    layer.attention(attention, {.fused = true});
    layer.feedForward(config.countOr("ffn_hidden_size", limits::width, 4 * layer.hidden()), FeedForward::Ungated);
}

/// Nemotron-NAS describes each layer by itself, and either half of one may be missing.
void nemotronNas(LayerBuilder& layer)
{
    const Fields block = layer.config().objectForLayer("block_configs", layer.index());
    const auto isWhole = [&](const Fields& half, const char* norm, const char* linear) {
        if (half.flag("no_op"))
            return false;
        layer.norms({norm});
        if (half.flag("replace_with_linear"))
            layer.matrix(linear, layer.hidden(), layer.hidden());
        return !half.flag("replace_with_linear");
    };
    if (const Fields half = block.object("attention"); isWhole(half, "attn_norm", "attn_output")) {
        Attention attention = layer.plainAttention();
        attention.kvHeads = attention.heads / half.count("n_heads_in_group", attention.heads);
        layer.attention(attention);
    }
    if (const Fields half = block.object("ffn"); isWhole(half, "ffn_norm", "ffn_down")) {
        const double width = 2 * half.number("ffn_mult", 0.001, 64) * real(layer.hidden()) / 3;
        layer.feedForward(roundUp(static_cast<Count>(width), 256));
    }
}

} // namespace

std::vector<Family> denseFamilies()
{
    constexpr std::string_view qwen2Defaults = R"({"num_key_value_heads": 32})";
    constexpr std::string_view qwen3Defaults = R"({"num_key_value_heads": 32, "head_dim": 128})";
    return {
        {.architecture = "llama",
         .readers = {{{"llama"}, "{}", llamaLayer},
                     {{"mistral"}, R"({"num_key_value_heads": 8, "sliding_window": 4096})", mistral},
                     {{"mixtral"},
                      R"({"num_key_value_heads": 8, "num_local_experts": 8, "num_experts_per_tok": 2})",
                      buildMixtralLayer}},
         .quantizer = {.seventyBillion = SeventyBillion::At80GroupedLayers},
         .llamaCpp = {.ignoresWindow = true}},
        {.architecture = "granite", .readers = {{{"granite"}, "{}", llamaLayer}}, .parts = {{"", "ssm.*", ""}}},
        {.architecture = "smollm3",
         .readers = {{{"smollm3"}, R"({"num_key_value_heads": 4, "tie_word_embeddings": true})", llamaLayer}}},
        {.architecture = "mistral3",
         .readers = {{{"ministral3"}, R"({"num_key_value_heads": 8, "head_dim": 128})", mistral}},
         .llamaCpp = {.ignoresWindow = true}},
        {.architecture = "qwen2",
         .readers = {{{"qwen2"}, qwen2Defaults, qwen2}},
         .quantizer = {.seventyBillion = SeventyBillion::At80Layers},
         .llamaCpp = {.ignoresWindow = true}},
        {.architecture = "qwen2vl",
         .readers = {{{"qwen2_vl", "qwen2_vl_text", "qwen2_5_vl", "qwen2_5_vl_text"},
                      R"({"num_key_value_heads": 8})",
                      qwen2}},
         .gguf = {.anyImageSize = true},
         .llamaCpp = {.ignoresWindow = true},
         .ollama = {.architecture = "qwen25vl"}},
        {.architecture = "qwen3", .readers = {{{"qwen3"}, qwen3Defaults, qwen3}}, .llamaCpp = {.ignoresWindow = true}},
        {.architecture = "qwen3vl",
         .readers = {{{"qwen3_vl", "qwen3_vl_text"}, qwen3Defaults, qwen3}},
         .gguf = {.anyImageSize = true},
         .llamaCpp = {.ignoresWindow = true},
         .ollama = {.oneSlot = true}},
        {.architecture = "phi3",
         .readers = {{{"phi3"}, "{}", phi3}},
         .parts = {{"full_attn_mod=1 interpolate_factor"}},
         .llamaCpp = {.ignoresWindow = true}},
        {.architecture = "chatglm",
         .readers = {{{"chatglm"}, "{}", chatGlm}},
         .parts = {{"apply_query_key_layer_scaling original_rope post_layer_norm=true rmsnorm=true"}},
         .mlx = {.missing = true}},
        {.architecture = "cohere2",
         .readers = {{{"cohere2"},
                      R"({"tie_word_embeddings": true, "sliding_window": 4096, "sliding_window_pattern": 4})",
                      cohere2}},
         .parts = {parts::cohere},
         .llamaCpp = {.windowPeriod = 4},
         .mlx = {.rotatesWindows = true}},
        {.architecture = "olmo2",
         .readers = {{{"olmo2"}, "{}", olmo}, {{"olmo3"}, R"({"sliding_window": 4096})", olmo}},
         .llamaCpp = {.windowPeriod = 4, .refusesTensorSplit = true},
         .ollama = {.architecture = "olmo3"},
         .mlx = {.rotatesWindows = true}},
        {.architecture = "muse-glimmer",
         .readers = {{{"muse_glimmer", "muse_glimmer_text"}, "{}", museGlimmer}},
         .parts = {{"qk_scale_factor"}},
         .mlx = {.missing = true, .rotatesWindows = true}},
        {.architecture = "falcon",
         .readers = {{{"falcon"},
                      R"({"tie_word_embeddings": true, "multi_query": true, "max_position_embeddings": 2048})",
                      falcon,
                      addOutputNormBias}},
         .parts = {{"parallel_attn=true"}},
         .llamaCpp = {.ownRecipes = true},
         .mlx = {.missing = true}},
        {.architecture = "deci",
         .readers = {{{"nemotron-nas"}, "{}", nemotronNas}},
         .quantizer = {.seventyBillion = SeventyBillion::At80Layers},
         .llamaCpp = {.cachesEveryBlock = true}},
    };
}

} // namespace rigfit::config
