#include "core/formats/layerbuilder.h"

#include "core/base/limits.h"
#include "core/formats/recurrentstate.h"

#include <algorithm>

namespace rigfit::config {
namespace {

Count positiveForLayer(const Fields& config, const Fields::Keys& keys, Count layer)
{
    const Count value = config.countForLayer(keys, limits::width, layer, 0);
    return value > 0 ? value : config.count(keys, limits::width);
}

} // namespace

LayerBuilder::LayerBuilder(const Fields& config, const Model& model, Count index)
    : m_config(config), m_model(model), m_index(index)
{
}

Attention LayerBuilder::plainAttention() const
{
    const Count heads = m_config.count({"num_attention_heads", "n_head", "n_heads"}, limits::heads);
    const Fields::Keys dimKeys{"head_dim", "attention_head_dim", "kv_channels"};
    const Count dim = m_config.has(dimKeys) ? m_config.count(dimKeys, limits::headSize)
                                            : inRange("head_dim", hidden() / heads, Count{1}, limits::headSize);
    const Count kvHeads = m_config.has("num_key_value_heads") ? m_config.count("num_key_value_heads", heads) : heads;
    return {.heads = heads, .kvHeads = kvHeads, .keyDim = dim, .valueDim = dim};
}

bool LayerBuilder::slides(Count period) const
{
    if (m_config.has("layer_types"))
        return m_config.textForLayer("layer_types", m_index) != "full_attention";
    return (m_index + 1) % period != 0;
}

Tokens LayerBuilder::window() const
{
    return Tokens(m_config.countOr("sliding_window", limits::trainedContext.count(), 0));
}

Count LayerBuilder::denseWidth() const
{
    return positiveForLayer(m_config, {"intermediate_size", "ffn_hidden_size", "n_inner", "ffn_dim"}, m_index);
}

Count LayerBuilder::expertWidth() const
{
    return positiveForLayer(
        m_config, {"moe_intermediate_size", "expert_intermediate_size", "expert_ffn_hidden_size", "intermediate_size"},
        m_index);
}

bool LayerBuilder::isListedIn(const Fields& fields, const char* key, Count first) const
{
    const std::vector<Count> listed = fields.counts(key, limits::layers);
    return std::ranges::count(listed, m_index + first) > 0;
}

void LayerBuilder::vector(const std::string& name, Count length)
{
    m_layer.tensors.edit().emplace_back(name, Shape{length, 1, 1});
}

void LayerBuilder::matrix(const std::string& name, Count inputs, Count outputs, Count depth)
{
    m_layer.tensors.edit().emplace_back(name + ".weight", Shape{inputs, outputs, depth});
}

void LayerBuilder::norms(std::initializer_list<const char*> names)
{
    for (const char* name : names)
        matrix(name, hidden(), 1);
}

void LayerBuilder::projection(const std::string& name, Count inputs, Count outputs, bool bias)
{
    matrix(name, inputs, outputs);
    if (bias)
        vector(name + ".bias", outputs);
}

void LayerBuilder::attention(const Attention& shape, const AttentionStyle& style)
{
    m_layer.attention = shape;
    const Count queries = shape.heads * shape.keyDim;
    const Count keys = shape.kvHeads * shape.keyDim;
    const Count values = shape.kvHeads * shape.valueDim;
    if (style.fused) {
        projection("attn_qkv", hidden(), queries + keys + values, style.qkvBias);
    } else {
        projection("attn_q", hidden(), style.gate == OutputGate::InQuery ? 2 * queries : queries, style.qkvBias);
        projection("attn_k", hidden(), keys, style.qkvBias);
        if (!style.keysServeAsValues)
            projection("attn_v", hidden(), values, style.qkvBias);
    }
    projection("attn_output", shape.heads * shape.valueDim, hidden(), style.outputBias);
    if (style.gate == OutputGate::Separate || style.gate == OutputGate::PerHead)
        matrix("attn_gate", hidden(), style.gate == OutputGate::PerHead ? shape.heads : queries);
    if (style.norm != QkNorm::None) {
        vector("attn_q_norm.weight", style.norm == QkNorm::PerHead ? shape.keyDim : queries);
        vector("attn_k_norm.weight", style.norm == QkNorm::PerHead ? shape.keyDim : keys);
    }
    if (style.sinks)
        vector("attn_sinks.weight", shape.heads);
}

void LayerBuilder::remember(const Attention& shape, Count stateElements)
{
    m_layer.attention = shape;
    m_layer.stateElements = stateElements;
}

void LayerBuilder::latentAttention(bool ownsIndexer)
{
    const Count heads = m_config.count("num_attention_heads", limits::heads);
    const Count rank = m_config.count("kv_lora_rank", limits::headSize);
    const Count rotary = m_config.count("qk_rope_head_dim", limits::headSize);
    const Count plain = m_config.count("qk_nope_head_dim", limits::headSize);
    const Count value = m_config.count("v_head_dim", limits::headSize);
    const Count queryRank = m_config.countOr("q_lora_rank", limits::headSize, 0);
    Attention shape{.heads = heads, .kvHeads = 1, .keyDim = rank + rotary};

    if (queryRank > 0) {
        matrix("attn_q_a", hidden(), queryRank);
        vector("attn_q_a_norm.weight", queryRank);
        matrix("attn_q_b", queryRank, heads * (plain + rotary));
    } else {
        matrix("attn_q", hidden(), heads * (plain + rotary));
    }
    matrix("attn_kv_a_mqa", hidden(), rank + rotary);
    vector("attn_kv_a_norm.weight", rank);
    matrix("attn_k_b", plain, rank, heads);
    matrix("attn_v_b", rank, value, heads);
    matrix("attn_output", heads * value, hidden());

    const bool isSparse = m_config.has("index_head_dim");
    if (isSparse)
        shape.indexerPicks = Tokens(m_config.countOr("index_topk", limits::trainedContext.count(), 0));
    if (isSparse && ownsIndexer) {
        const Count indexHeads = m_config.count("index_n_heads", limits::heads);
        shape.indexerDim = m_config.count("index_head_dim", limits::headSize);

        matrix("indexer.attn_k", hidden(), shape.indexerDim);
        matrix("indexer.attn_q_b", queryRank > 0 ? queryRank : hidden(), indexHeads * shape.indexerDim);
        matrix("indexer.proj", hidden(), indexHeads);
        vector("indexer.k_norm.weight", shape.indexerDim);
        vector("indexer.k_norm.bias", shape.indexerDim);
    }
    m_layer.attention = shape;
}

void LayerBuilder::feedForward(Count width, FeedForward form, const std::string& suffix)
{
    const bool bias = m_config.flag("mlp_bias");
    if (form == FeedForward::Gated)
        projection("ffn_gate" + suffix, hidden(), width, bias);
    projection("ffn_up" + suffix, hidden(), form == FeedForward::FusedGate ? 2 * width : width, bias);
    projection("ffn_down" + suffix, width, hidden(), bias);
}

void LayerBuilder::experts(const ExpertStyle& style)
{
    const Count count = inRange("num_experts", m_model.experts, Count{1}, limits::experts);
    const Count width = expertWidth();
    const Count outer = style.latentWidth > 0 ? style.latentWidth : hidden();
    const auto routed = [&](const std::string& name, Count inputs, Count outputs) {
        matrix(name, inputs, outputs, count);
        if (style.biases)
            m_layer.tensors.edit().emplace_back(name + ".bias", Shape{outputs, count, 1});
    };
    if (style.form == FeedForward::Gated)
        routed("ffn_gate_exps", outer, width);
    if (style.form == FeedForward::FusedGate)
        routed("ffn_gate_up_exps", outer, 2 * width);
    else
        routed("ffn_up_exps", outer, width);
    routed("ffn_down_exps", width, outer);

    projection("ffn_gate_inp", hidden(), count, style.biases);
    if (style.routerBias)
        vector("exp_probs_b.bias", count);
    if (style.sharedWidth > 0)
        feedForward(style.sharedWidth, style.form, "_shexp");
    if (style.sharedWidth > 0 && style.sharedGate)
        matrix("ffn_gate_inp_shexp", hidden(), 1);
}

void LayerBuilder::mamba1()
{
    const Count inner = m_config.count("mamba_expand", 64) * hidden();
    const Count state = m_config.count("mamba_d_state", limits::headSize);
    const Count kernel = m_config.count("mamba_d_conv", limits::heads);
    const Count rank = m_config.count("mamba_dt_rank", limits::width);
    matrix("ssm_in", hidden(), 2 * inner);
    projection("ssm_conv1d", kernel, inner, true);
    matrix("ssm_x", inner, rank + 2 * state);
    projection("ssm_dt", rank, inner, true);
    m_layer.tensors.edit().emplace_back("ssm_a", Shape{state, inner, 1});
    vector("ssm_d", inner);
    vector("ssm_b_norm.weight", state);
    vector("ssm_c_norm.weight", state);
    vector("ssm_dt_norm.weight", rank);
    matrix("ssm_out", inner, hidden());
    m_layer.stateElements = recurrentState::stateSpace(kernel, inner, 0, state);
}

void LayerBuilder::mamba2(const MambaShape& shape)
{
    const Count convolved = shape.inner + 2 * shape.groups * shape.state;
    matrix("ssm_in", hidden(), shape.inner + convolved + shape.heads);
    projection("ssm_conv1d", shape.kernel, convolved, true);
    for (const char* name : {"ssm_a", "ssm_d", "ssm_dt.bias"})
        vector(name, shape.heads);
    vector("ssm_norm.weight", shape.inner);
    matrix("ssm_out", shape.inner, hidden());
    m_layer.stateElements = recurrentState::stateSpace(shape.kernel, shape.inner, shape.groups, shape.state);
}

void LayerBuilder::deltaNet(bool fusedGates)
{
    const Count keyHeads = m_config.count("linear_num_key_heads", limits::heads);
    const Count valueHeads = m_config.count("linear_num_value_heads", limits::heads);
    const Count keyDim = m_config.count("linear_key_head_dim", limits::headSize);
    const Count valueDim = m_config.count("linear_value_head_dim", limits::headSize);
    const Count kernel = m_config.count("linear_conv_kernel_dim", limits::heads);
    const Count inner = valueHeads * valueDim;
    const Count convolved = inner + 2 * keyHeads * keyDim;
    matrix("attn_qkv", hidden(), convolved);
    matrix("attn_gate", hidden(), inner);
    if (fusedGates) {
        matrix("ssm_ba", hidden(), 2 * valueHeads);
    } else {
        matrix("ssm_alpha", hidden(), valueHeads);
        matrix("ssm_beta", hidden(), valueHeads);
    }
    matrix("ssm_conv1d", kernel, convolved);
    vector("ssm_a", valueHeads);
    vector("ssm_dt.bias", valueHeads);
    vector("ssm_norm.weight", valueDim);
    matrix("ssm_out", inner, hidden());
    m_layer.stateElements = recurrentState::stateSpace(kernel, inner, keyHeads, keyDim);
}

void LayerBuilder::kimiDeltaAttention(Count heads, Count dim, Count kernel)
{
    const Count inner = heads * dim;
    for (const std::string part : {"q", "k", "v"}) {
        matrix("attn_" + part, hidden(), inner);
        matrix("ssm_conv1d_" + part, kernel, inner);
    }
    matrix("ssm_beta", hidden(), heads);
    vector("ssm_a", heads);
    vector("ssm_dt.bias", inner);
    vector("ssm_norm.weight", dim);
    matrix("attn_output", inner, hidden());
    m_layer.stateElements = recurrentState::kimiDelta(kernel, heads, dim);
}

void LayerBuilder::shortConvolution()
{
    const Count kernel = m_config.count("conv_L_cache", limits::heads);
    matrix("shortconv.in_proj", hidden(), 3 * hidden());
    matrix("shortconv.conv", kernel, hidden());
    matrix("shortconv.out_proj", hidden(), hidden());
    m_layer.stateElements = recurrentState::convolution(kernel, hidden());
}

void LayerBuilder::predictAhead()
{
    m_layer.predictsAhead = true;
    if (m_layer.tensors.empty())
        return;
    matrix("nextn.eh_proj", 2 * hidden(), hidden());
    norms({"nextn.enorm", "nextn.hnorm", "nextn.shared_head_norm"});
}

} // namespace rigfit::config
