#include "core/base/limits.h"
#include "core/formats/families.h"
#include "core/formats/recurrentstate.h"
#include "core/formats/sharedblocks.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace rigfit::config {
namespace {

/// The converter drops the block's tensors but still counts it, which shifts the mix and -ngl.
void completeDeepSeek32(const Fields& config, Model& model)
{
    addPredictionBlocks(config, model, predictionBlocks(config), [](LayerBuilder&) {});
}

/// transformers takes the list first, then the pattern, then the period.
bool glmOwnsIndexer(const Fields& config, Count index)
{
    constexpr const char* patternKey = "index_topk_pattern";
    const Count period = std::max<Count>(config.countOr("index_topk_freq", limits::layers, 1), 1);
    const Count offset = config.countOr("index_skip_topk_offset", limits::layers, 2);
    const bool hasPattern = config.has(patternKey);
    if (config.has("indexer_types"))
        return config.textForLayer("indexer_types", index) == "full";
    if (!hasPattern)
        return std::max<Count>(index - offset + 1, 0) % period == 0;
    if (config.json().at(patternKey).is_array())
        return config.textForLayer(patternKey, index) == "full";
    return letterForLayer(config, patternKey, index) == 'F';
}

void glm5(LayerBuilder& layer)
{
    layer.latentAttention(glmOwnsIndexer(layer.config(), layer.index()));
    deepSeekExperts(layer, true);
}

/// The release lists ratios, and transformers saves kinds of layer in their place.
Count compressionOf(const Fields& config, Count index)
{
    using namespace recurrentState;
    if (config.has("layer_types")) {
        const std::string kind = config.textForLayer("layer_types", index);
        if (kind == "sliding_attention")
            return 0;
        if (kind != "compressed_sparse_attention" && kind != "heavily_compressed_attention")
            config.throwInvalid("layer_types");
        const Count usual = kind == "compressed_sparse_attention" ? finePooling : coarsePooling;
        if (const auto rates = config.optionalObject("compress_rates");
            rates && rates->countOr(kind.c_str(), limits::width, usual) != usual)
            config.throwInvalid("compress_rates");
        return usual;
    }
    const Count byDefault = index > 2 && index % 2 == 1 ? finePooling : coarsePooling;
    const Count ratio = config.countForLayer("compress_ratios", limits::width, index, byDefault);
    if (!isPooling(ratio))
        config.throwInvalid("compress_ratios");
    return ratio;
}

void compressor(LayerBuilder& layer, const std::string& name, Count compression, Count dim)
{
    const Count width = recurrentState::poolingOverlap(compression) * dim;
    layer.matrix(name + "_ape", width, compression);
    layer.matrix(name + "_gate", layer.hidden(), width);
    layer.matrix(name + "_kv", layer.hidden(), width);
    layer.vector(name + "_norm.weight", dim);
}

/// One head of keys, which serve as values too: those of a window, and pooled ones for all that came before.
void compressedAttention(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    Attention shape{.heads = config.count("num_attention_heads", limits::heads),
                    .kvHeads = config.count("num_key_value_heads", 1),
                    .keyDim = config.count("head_dim", limits::headSize),
                    .window = Tokens(config.count("sliding_window", limits::trainedContext.count())),
                    .compression = compressionOf(config, layer.index())};
    const Count queryRank = config.count("q_lora_rank", limits::headSize);
    const Count groups = config.count("o_groups", shape.heads);
    const Count outputRank = groups * config.count("o_lora_rank", limits::headSize);
    layer.matrix("attn_q_a", layer.hidden(), queryRank);
    layer.vector("attn_q_a_norm.weight", queryRank);
    layer.matrix("attn_q_b", queryRank, shape.heads * shape.keyDim);
    layer.matrix("attn_kv", layer.hidden(), shape.keyDim);
    layer.vector("attn_kv_a_norm.weight", shape.keyDim);
    layer.vector("attn_sinks.weight", shape.heads);
    layer.matrix("attn_output_a", shape.heads * shape.keyDim / groups, outputRank);
    layer.matrix("attn_output_b", outputRank, layer.hidden());

    const Count indexHeads = config.count("index_n_heads", limits::heads);
    const Count indexDim = config.count("index_head_dim", limits::headSize);
    const Tokens picks(config.count("index_topk", limits::trainedContext.count()));
    if (shape.compression > 0)
        compressor(layer, "attn_compressor", shape.compression, shape.keyDim);
    if (shape.compression == recurrentState::finePooling) {
        shape.indexerDim = indexDim;
        shape.indexerPicks = picks;
        compressor(layer, "indexer_compressor", shape.compression, indexDim);
        layer.matrix("indexer.attn_q_b", queryRank, indexHeads * indexDim);
        layer.matrix("indexer.proj", layer.hidden(), indexHeads);
    }
    layer.remember(shape, recurrentState::pooling(shape.compression, shape.keyDim + shape.indexerDim));
}

/// Hyper-connections carry several copies of the hidden state from layer to layer.
Count residualStreams(const Fields& config)
{
    return config.count("hc_mult", 64);
}

void deepSeek4(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    compressedAttention(layer);
    const Count streams = residualStreams(config);
    for (const std::string half : {"hc_attn", "hc_ffn"}) {
        layer.matrix(half + "_fn", streams * layer.hidden(), (2 + streams) * streams);
        layer.vector(half + "_base.weight", (2 + streams) * streams);
        layer.vector(half + "_scale.weight", 3);
    }
    // The first layers look their experts up by token.
    const bool isAmongFirst = layer.index() < config.countOr("num_hash_layers", limits::layers, 3);
    const bool hashed = config.has("mlp_layer_types")
                            ? config.textForLayer("mlp_layer_types", layer.index()) == "hash_moe"
                            : isAmongFirst;
    layer.norms({"attn_norm", "ffn_norm"});
    layer.experts({.sharedWidth = sharedExpertsWidth(layer), .routerBias = !hashed});
    if (hashed)
        layer.matrix("ffn_gate_tid2eid", layer.model().activeExperts, layer.model().vocabulary);
}

void completeDeepSeek4(const Fields& config, Model& model)
{
    const Count streams = residualStreams(config);
    model.tensors.emplace_back("output_hc_fn.weight", Shape{streams * model.hiddenSize, streams, 1});
    model.tensors.emplace_back("output_hc_base.weight", Shape{streams, 1, 1});
    model.tensors.emplace_back("output_hc_scale.weight", Shape{1, 1, 1});
    model.mxfp4Experts = config.text("expert_dtype", config.has("quantization_config") ? "fp4" : "") == "fp4";
}

/// The release keeps these sizes in a group, and transformers saves them beside the others.
void addBlockIndexer(LayerBuilder& layer, const std::optional<Fields>& group, Attention& shape)
{
    const auto size = [&](const char* grouped, const char* flat, Count most) {
        const Count usual = layer.config().count(flat, most);
        return group && group->has(grouped) ? group->count(grouped, most) : usual;
    };
    shape.indexerDim = size("sparse_index_dim", "index_head_dim", limits::headSize);
    shape.indexerPicks = Tokens(size("sparse_topk_blocks", "index_topk_blocks", limits::headSize) *
                                size("sparse_block_size", "index_block_size", limits::headSize));
    layer.matrix("indexer.q_proj", layer.hidden(),
                 size("sparse_num_index_heads", "index_n_heads", limits::heads) * shape.indexerDim);
    layer.matrix("indexer.k_proj", layer.hidden(), shape.indexerDim);
    layer.vector("indexer.q_norm.weight", shape.indexerDim);
    layer.vector("indexer.k_norm.weight", shape.indexerDim);
}

void miniMax3(LayerBuilder& layer)
{
    const Fields& config = layer.config();
    const Count index = layer.index();
    const auto group = config.optionalObject("sparse_attention_config");
    const bool isListed = group && group->flag("use_sparse_attention", true) &&
                          group->countForLayer("sparse_attention_freq", 1, index, 0) == 1;
    Attention shape = layer.plainAttention();
    if (config.has("layer_types") ? config.textForLayer("layer_types", index) != "full_attention" : isListed)
        addBlockIndexer(layer, group, shape);
    layer.attention(shape, {.norm = QkNorm::PerHead});

    layer.norms({"attn_norm", "ffn_norm"});
    const bool isRouted = config.countForLayer("moe_layer_freq", 1, index, 1) == 1;
    const Count denseWidth = config.count("dense_intermediate_size", limits::width);
    const Count sharedWidth = config.countOr("n_shared_experts", limits::experts, 0) *
                              config.countOr("shared_intermediate_size", limits::width, 0);
    if (config.has("mlp_layer_types") ? config.textForLayer("mlp_layer_types", index) != "dense" : isRouted)
        layer.experts({.sharedWidth = sharedWidth, .routerBias = config.flag("use_routing_bias", true)});
    else
        layer.feedForward(denseWidth);
}

constexpr std::array indexerWeightsInF32{ConvertedType{"indexer.proj", BlockType::F32}};

/// What the release has in FP8 becomes Q8_0, and the rest keeps its type.
constexpr auto deepSeek4Types = std::to_array<ConvertedType>({
    {"attn_kv.", BlockType::Q8_0},
    {"attn_q_a.", BlockType::Q8_0},
    {"attn_q_b.", BlockType::Q8_0},
    {"attn_output_", BlockType::Q8_0},
    {"_shexp.", BlockType::Q8_0},
    {"ffn_gate_inp.", BlockType::Bf16},
    {"_ape.", BlockType::F32},
    {"_fn.", BlockType::F32},
});

} // namespace

/// Those whose attention reads only the part of its cache that an indexer picks.
std::vector<Family> sparseFamilies()
{
    return {
        {.architecture = "deepseek32",
         .readers = {{{"deepseek_v32"}, deepSeek3Defaults, deepSeek3, completeDeepSeek32}},
         .parts = {parts::latentAttention, parts::indexer},
         .quantizer = {.converted = indexerWeightsInF32},
         .llamaCpp = {.refusesTensorSplit = true, .runsMtp = true}},
        {.architecture = "glm-dsa",
         .readers = {{{"glm_moe_dsa"}, deepSeek3Defaults, glm5, withPredictors<deepSeek3>}},
         .parts = {{"index_share_for_mtp_iteration", "attention.indexer.types"},
                   parts::latentAttention,
                   parts::indexer},
         .gguf = {.sharesIndexersFrom = Tokens(1'048'576)},
         .quantizer = {.converted = indexerWeightsInF32},
         .llamaCpp = {.refusesTensorSplit = true, .runsMtp = true}},
        {.architecture = "deepseek4",
         .readers = {{{"deepseek_v4"},
                      R"({"head_dim": 512, "num_key_value_heads": 1, "sliding_window": 128, "q_lora_rank": 1024,
                          "o_groups": 8, "o_lora_rank": 1024, "hc_mult": 4, "n_shared_experts": 1,
                          "index_n_heads": 64, "index_head_dim": 128, "index_topk": 512})",
                      deepSeek4,
                      completeDeepSeek4}},
         .parts = {parts::latentAttention,
                   parts::indexer,
                   parts::pooledKeys,
                   parts::hyperConnections,
                   {"num_hash_layers", "hash_layer_count", "ffn_gate_tid2eid.*"}},
         .gguf = {.releasedInMxfp4 = true},
         .quantizer = {.requantizesMxfp4 = true, .converted = deepSeek4Types},
         .llamaCpp = {.neverUnifies = true, .refusesTensorSplit = true, .runsMtp = true},
         .vllm = {.needsFp8Cache = true},
         .mlx = {.missing = true, .rotatesWindows = true}},
        {.architecture = "minimax-m3",
         .readers = {{.modelTypes = {"minimax_m3_vl", "minimax_m3_vl_text", "minimax_m3"},
                      .defaults = R"({"head_dim": 128, "num_key_value_heads": 4, "dense_intermediate_size": 12288,
                          "shared_intermediate_size": 3072, "n_shared_experts": 1, "index_n_heads": 4,
                          "index_head_dim": 128, "index_block_size": 128, "index_topk_blocks": 16})",
                      .buildLayer = miniMax3,
                      .outranksInnerType = true}},
         .parts =
             {parts::indexer,
              {"qk_norm_type=per_head use_qk_norm=true use_gemma_norm sparse_disable_index_value sparse_init_block sparse_local_block sparse_score_type",
               "attention.indexer.block_size attention.indexer.local_blocks"}},
         .llamaCpp = {.cachesIndexValues = true, .refusesTensorSplit = true},
         .mlx = {.missing = true}},
    };
}

} // namespace rigfit::config
