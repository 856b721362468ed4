#include "core/base/limits.h"
#include "core/formats/families.h"
#include "core/formats/sharedblocks.h"

namespace rigfit::config {
namespace {

void deepSeek2(LayerBuilder& layer)
{
    layer.latentAttention();
    deepSeekExperts(layer, false);
}

void glm4Moe(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    layer.attention(layer.plainAttention(), {.qkvBias = config.flag("attention_bias"),
                                             .norm = config.flag("use_qk_norm") ? QkNorm::PerHead : QkNorm::None});
    deepSeekExperts(layer, true);
}

/// GLM's next-token blocks have a token table and an output matrix of their own.
template <void (*BuildLayer)(LayerBuilder&)>
void completeGlm4(const Fields& config, Model& model)
{
    addPredictionBlocks(config, model, predictionBlocks(config), [](LayerBuilder& layer) {
        BuildLayer(layer);
        layer.matrix("nextn.embed_tokens", layer.hidden(), layer.model().vocabulary);
        layer.matrix("nextn.shared_head_head", layer.hidden(), layer.model().vocabulary);
    });
}

void qwenExperts(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    const bool hasExperts = !layer.isListedIn(config, "mlp_only_layers") &&
                            (layer.index() + 1) % periodOf(config, "decoder_sparse_step") == 0;
    expertsOrDense(
        layer, hasExperts,
        {.sharedWidth = config.countOr("shared_expert_intermediate_size", limits::width, 0), .sharedGate = true});
}

void qwen2Moe(LayerBuilder& layer)
{
    layer.attention(layer.plainAttention(), {.qkvBias = true});
    qwenExperts(layer);
}

void qwen3Moe(LayerBuilder& layer)
{
    layer.attention(layer.plainAttention(), {.norm = QkNorm::PerHead});
    qwenExperts(layer);
}

void qwenLinear(LayerBuilder& layer, bool fusedGates)
{
    if (layer.slides(layer.config().count("full_attention_interval", limits::layers)))
        layer.deltaNet(fusedGates);
    else
        layer.attention(layer.plainAttention(), {.norm = QkNorm::PerHead, .gate = OutputGate::InQuery});
    qwenExperts(layer);
}

void qwen3Next(LayerBuilder& layer)
{
    qwenLinear(layer, true);
}

void qwen35(LayerBuilder& layer)
{
    qwenLinear(layer, false);
}

void gptOss(LayerBuilder& layer)
{
    const Attention attention = windowedIf(layer, layer.slides(2));
    const bool bias = layer.config().flag("attention_bias", true);
    layer.attention(attention, {.qkvBias = bias, .outputBias = bias, .sinks = true});
    expertsOrDense(layer, true, {.biases = true});
}

void llama4(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    const bool listed = !config.counts("no_rope_layers", 1).empty();
    Attention attention = layer.plainAttention();
    if (listed ? config.countForLayer("no_rope_layers", 1, layer.index(), 0) == 1 : layer.slides(4))
        attention.window = Tokens(config.countOr("attention_chunk_size", limits::trainedContext.count(), 0));
    layer.attention(attention);
    layer.norms({"attn_norm", "ffn_norm"});
    if (layer.model().experts > 0 && (layer.index() + 1) % periodOf(config, "interleave_moe_layer_step") == 0)
        layer.experts({.sharedWidth = layer.expertWidth()});
    else
        layer.feedForward(config.count("intermediate_size_mlp", limits::width));
}

void ernie(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    const bool hasExperts = layer.index() >= config.countOr("moe_layer_start_index", limits::layers, 1) &&
                            (layer.index() + 1) % periodOf(config, "moe_layer_interval") == 0;
    layer.attention(layer.plainAttention());
    expertsOrDense(layer, hasExperts, {.sharedWidth = sharedExpertsWidth(layer), .routerBias = true});
}

void hunyuan(LayerBuilder& layer)
{
    layer.attention(layer.plainAttention(), {.norm = QkNorm::PerHead});
    expertsOrDense(layer, true, {.sharedWidth = sharedExpertsWidth(layer)});
}

void minimax(LayerBuilder& layer)
{
    layer.attention(layer.plainAttention(), {.norm = QkNorm::FullWidth});
    expertsOrDense(layer, true, {.routerBias = true});
}

void mimoAttention(LayerBuilder& layer, bool slides)
{
    const Fields& config = layer.config();
    Attention attention = layer.plainAttention();
    attention.valueDim = config.count({"v_head_dim", "head_dim"}, limits::headSize);
    if (slides) {
        attention.window = layer.window();
        attention.heads = config.count({"swa_num_attention_heads", "num_attention_heads"}, limits::heads);
        attention.kvHeads = config.count({"swa_num_key_value_heads", "num_key_value_heads"}, attention.heads);
        attention.keyDim = config.count({"swa_head_dim", "head_dim"}, limits::headSize);
        attention.valueDim = config.count({"swa_v_head_dim", "v_head_dim", "head_dim"}, limits::headSize);
    }
    layer.attention(attention,
                    {.fused = config.text("attention_projection_layout") == "fused_qkv",
                     .sinks = config.flag(slides ? "add_swa_attention_sink_bias" : "add_full_attention_sink_bias")});
}

void mimo(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    mimoAttention(layer, config.countForLayer("hybrid_layer_pattern", 1, layer.index(), 0) == 1);
    expertsOrDense(layer, config.countForLayer("moe_layer_freq", 1, layer.index(), 1) == 1, {.routerBias = true});
}

/// The config does not mention the three blocks that the converter writes.
void completeMimo(const Fields& config, Model& model)
{
    addPredictionBlocks(config, model, 3, [](LayerBuilder& layer) {
        mimoAttention(layer, true);
        expertsOrDense(layer, false, {});
    });
}

} // namespace

void buildMixtralLayer(LayerBuilder& layer)
{
    const Attention attention = windowedIf(layer, true);
    layer.attention(attention);
    expertsOrDense(layer, true, {});
}

std::vector<Family> expertFamilies()
{
    constexpr std::string_view qwenLinearDefaults =
        R"({"head_dim": 256, "num_key_value_heads": 2, "full_attention_interval": 4})";
    return {
        {.architecture = "deepseek2",
         .readers = {{{"deepseek_v2"}, "{}", deepSeek2},
                     {{"deepseek_v3", "kimi_k2"}, deepSeek3Defaults, deepSeek3},
                     {{"glm4_moe_lite"},
                      R"({"first_k_dense_replace": 1, "n_shared_experts": 1})",
                      deepSeek3,
                      completeGlm4<deepSeek3>}},
         .parts = {parts::latentAttention},
         .llamaCpp = {.cachesEveryBlock = true, .refusesTensorSplit = true, .runsMtp = true},
         .ollama = {.architecture = "glm4moelite", .expandedHeads = true},
         .mlx = {.expandsOlderLatents = true}},
        {.architecture = "glm4moe",
         .readers = {{{"glm4_moe", "glm4v_moe", "glm4v_moe_text"},
                      R"({"first_k_dense_replace": 1, "n_shared_experts": 1, "num_key_value_heads": 8})",
                      glm4Moe,
                      completeGlm4<glm4Moe>}},
         .llamaCpp = {.cachesEveryBlock = true, .runsMtp = true}},
        {.architecture = "qwen2moe", .readers = {{{"qwen2_moe"}, "{}", qwen2Moe}}},
        {.architecture = "qwen3moe",
         .readers = {{{"qwen3_moe"}, R"({"num_key_value_heads": 4})", qwen3Moe}},
         .parts = {{"use_qk_norm=true"}}},
        {.architecture = "qwen3vlmoe",
         .readers = {{{"qwen3_vl_moe", "qwen3_vl_moe_text"}, "{}", qwen3Moe}},
         .gguf = {.anyImageSize = true},
         .ollama = {.oneSlot = true}},
        {.architecture = "qwen3next",
         .readers = {{{"qwen3_next"}, qwenLinearDefaults, qwen3Next}},
         .parts = {parts::stateSpace, parts::gatedQueries},
         .quantizer = {.headsAreModelWide = true},
         .ollama = {.oneSlot = true}},
        {.architecture = "qwen35moe",
         .readers = {{{"qwen3_5_moe", "qwen3_5_moe_text"}, qwenLinearDefaults, qwen35}},
         .parts = {parts::stateSpace, parts::gatedQueries},
         .gguf = {.anyImageSize = true},
         .quantizer = {.headsAreModelWide = true},
         .llamaCpp = {.runsMtp = true},
         .ollama = {.oneSlot = true}},
        {.architecture = "qwen35",
         .readers = {{{"qwen3_5", "qwen3_5_text"},
                      R"({"head_dim": 256, "num_key_value_heads": 4, "full_attention_interval": 4})",
                      qwen35}},
         .parts = {parts::stateSpace, parts::gatedQueries},
         .gguf = {.anyImageSize = true},
         .quantizer = {.headsAreModelWide = true},
         .llamaCpp = {.runsMtp = true},
         .ollama = {.oneSlot = true}},
        {.architecture = "gpt-oss",
         .readers = {{{"gpt_oss"}, R"({"head_dim": 64, "num_key_value_heads": 8, "sliding_window": 128})", gptOss}},
         .gguf = {.releasedInMxfp4 = true},
         .llamaCpp = {.windowPeriod = 2},
         .ollama = {.architecture = "gptoss"},
         .mlx = {.rotatesWindows = true}},
        {.architecture = "llama4",
         .readers = {{{"llama4", "llama4_text"},
                      R"({"head_dim": 128, "num_key_value_heads": 8, "attention_chunk_size": 8192})",
                      llama4}},
         .parts = {{"intermediate_size_mlp use_qk_norm attn_scale floor_scale attn_temperature_tuning"}},
         .llamaCpp = {.windowPeriod = 4, .fixedWindow = Tokens(8192)},
         .mlx = {.rotatesWindows = true}},
        {.architecture = "ernie4_5-moe",
         .readers = {{{"ernie4_5_moe"}, R"({"tie_word_embeddings": true, "num_key_value_heads": 4})", ernie}},
         .parts = {{"moe_norm_min"}}},
        {.architecture = "hunyuan-moe",
         .readers = {{{"hunyuan", "hunyuan_v1_moe"}, "{}", hunyuan}},
         .parts =
             {{"anyres_* cla_share_factor dense_list *_id num_media_embeds org_vocab_size pool_type use_mixed_mlp_moe=true use_qk_norm=true"}}},
        {.architecture = "minimax-m2",
         .readers = {{{"minimax_m2"}, R"({"head_dim": 128, "num_key_value_heads": 8})", minimax}},
         .parts =
             {{"layernorm_* mlp_intermediate_size qk_norm_type=per_layer shared_moe_mode use_qk_norm=true use_routing_bias=true"}},
         .llamaCpp = {.refusesTensorSplit = true}},
        {.architecture = "mimo2",
         .readers = {{{"mimo_v2_flash", "mimo_v2"}, "{}", mimo, completeMimo}},
         .parts = {{"attention_chunk_size sliding_window_size"}},
         .llamaCpp = {.runsMtp = true},
         .mlx = {.rotatesWindows = true}},
    };
}

} // namespace rigfit::config
