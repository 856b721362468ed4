#include "core/base/limits.h"
#include "core/formats/families.h"
#include "core/formats/sharedblocks.h"

// Dense decoders that differ from Llama in their norms, their biases, or in running their layers more than once.
namespace rigfit::config {
namespace {

void unbiasedLayer(LayerBuilder& layer)
{
    plainLayer(layer, {}, {});
}

void internLm2(LayerBuilder& layer)
{
    const bool bias = layer.config().flag("bias");
    plainLayer(layer, {}, {.qkvBias = bias, .outputBias = bias});
}

void hunyuanDense(LayerBuilder& layer)
{
    plainLayer(layer, {}, configuredBiases(layer, layer.config().flag("use_qk_norm") ? QkNorm::PerHead : QkNorm::None));
}

void seedOss(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    layer.norms({"attn_norm", "post_attention_norm"});
    layer.attention(layer.plainAttention(),
                    {.qkvBias = config.flag("attention_bias"), .outputBias = config.flag("attention_out_bias")});
    layer.feedForward(layer.denseWidth());
}

void glm4(LayerBuilder& layer)
{
    layer.norms({"attn_norm", "ffn_norm", "post_attention_norm", "post_ffw_norm"});
    layer.attention(layer.plainAttention(), {.qkvBias = layer.config().flag("attention_bias")});
    layer.feedForward(layer.denseWidth(), FeedForward::FusedGate);
}

void starCoder2(LayerBuilder& layer)
{
    const bool bias = layer.config().flag("use_bias");
    biasedNorms(layer);
    layer.attention(windowedIf(layer, true), {.qkvBias = bias, .outputBias = bias});
    layer.feedForward(layer.denseWidth(), FeedForward::Ungated);
    if (bias) {
        layer.vector("ffn_up.bias", layer.denseWidth());
        layer.vector("ffn_down.bias", layer.hidden());
    }
}

/// The four numbers of each layer's activation are metadata in a GGUF file, and no tensors.
void apertus(LayerBuilder& layer)
{
    layer.norms({"attn_norm", "ffn_norm"});
    layer.attention(layer.plainAttention(), configuredBiases(layer, QkNorm::PerHead));
    layer.feedForward(layer.denseWidth(), FeedForward::Ungated);
}

void commandR(LayerBuilder& layer)
{
    layer.norms({"attn_norm"});
    layer.attention(layer.plainAttention(),
                    {.norm = layer.config().flag("use_qk_norm") ? QkNorm::FullWidth : QkNorm::None});
    layer.feedForward(layer.denseWidth());
}

/// The first releases give their context as `model_max_length`, beside a shorter `max_position_embeddings`.
void completeCommandR(const Fields& config, Model& model)
{
    model.trainedContext =
        Tokens(config.countOr("model_max_length", limits::trainedContext.count(), model.trainedContext.count()));
}

void completeNanbeige(const Fields& config, Model& model)
{
    model.passes = config.count("num_loops", limits::layers);
}

void ouro(LayerBuilder& layer)
{
    unbiasedLayer(layer);
    layer.norms({"post_attention_norm", "post_ffw_norm"});
}

void completeOuro(const Fields& config, Model& model)
{
    model.passes = config.count("total_ut_steps", limits::layers);
    model.tensors.emplace_back("early_exit_gate.weight", Shape{model.hiddenSize, 1, 1});
    model.tensors.emplace_back("early_exit_gate.bias", Shape{1, 1, 1});
    model.notes.push_back({Caveat::UnfamiliarArchitecture, {"ouro"}}); // llama.cpp has no converter for it
}

} // namespace

std::vector<Family> llamaLikeFamilies()
{
    return {
        {.architecture = "exaone", .readers = {{{"exaone"}, "{}", unbiasedLayer}}},
        {.architecture = "internlm2", .readers = {{{"internlm2"}, R"({"bias": true})", internLm2}}},
        {.architecture = "minicpm",
         .readers = {{{"minicpm"}, R"({"tie_word_embeddings": true})", llamaLayer}},
         .parts = {{"dim_model_base"}}},
        {.architecture = "ernie4_5",
         .readers = {{{"ernie4_5"},
                      R"({"tie_word_embeddings": true, "num_key_value_heads": 2, "head_dim": 128})",
                      unbiasedLayer}}},
        {.architecture = "hunyuan-dense",
         .readers = {{{"hunyuan_v1_dense"}, R"({"use_qk_norm": true})", hunyuanDense}}},
        {.architecture = "seed_oss",
         .readers = {{{"seed_oss"},
                      R"({"num_key_value_heads": 8, "head_dim": 128, "attention_bias": true})",
                      seedOss}}},
        {.architecture = "glm4",
         .readers = {{{"glm4"}, R"({"num_key_value_heads": 2, "head_dim": 128, "attention_bias": true})", glm4},
                     {{"glm4v", "glm4v_text"}, R"({"num_key_value_heads": 2, "attention_bias": true})", glm4}},
         .gguf = {.anyImageSize = true},
         .vllm = {.needsBfloat16 = true}},
        {.architecture = "starcoder2",
         .readers = {{{"starcoder2"},
                      R"({"tie_word_embeddings": true, "num_key_value_heads": 2, "use_bias": true})",
                      starCoder2,
                      addOutputNormBias}},
         .parts = {{"mlp_type=default"}},
         .llamaCpp = {.ignoresWindow = true}},
        {.architecture = "apertus",
         .readers = {{{"apertus"}, "{}", apertus}},
         .parts = {{"post_norm qk_norm=true", "xielu.*"}}},
        {.architecture = "command-r",
         .readers = {{{"cohere"}, R"({"tie_word_embeddings": true})", commandR, completeCommandR}},
         .parts = {parts::cohere}},
        {.architecture = "nanbeige",
         .readers = {{{"nanbeige"}, R"({"num_loops": 1})", llamaLayer, completeNanbeige}},
         .parts = {{"skip_loop_final_norm", "num_loops skip_loop_final_norm"}},
         .mlx = {.missing = true}},
        {.architecture = "ouro",
         .readers = {{{"ouro"}, R"({"total_ut_steps": 4})", ouro, completeOuro}},
         .parts = {{"early_exit_threshold"}},
         .mlx = {.missing = true}},
    };
}

} // namespace rigfit::config
