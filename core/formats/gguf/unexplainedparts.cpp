#include "core/formats/gguf/unexplainedparts.h"

#include "core/base/text.h"
#include "core/formats/family.h"

#include <algorithm>
#include <set>
#include <span>

namespace rigfit {

namespace {

// The tensors give the weights, so only a key that could change a cache or a step's work matters.
constexpr FamilyPart plainTransformer{
    .ggufKeys =
        "block_count context_length embedding_length vocab_size *feed_forward_length leading_dense_block_count "
        "attention.head_count attention.head_count_kv attention.key_length* attention.value_length* "
        "attention.sliding_window attention.sliding_window_pattern attention.causal attention.temperature_* "
        "attention.clamp_kqv attention.max_alibi_bias nextn_predict_layers expert_count expert_used_count "
        "expert_shared_count expert_gating_func expert_group_* expert_weights_* interleave_moe_layer_step "
        "moe_every_n_layers rope.* *epsilon *scale *softcapping swiglu_clamp_* activation.* use_parallel_residual "
        "tensor_data_layout pooling_type classifier.* n_deepstack_layers *token_id vision.* audio.* mm.* mrope_sections",
    .tensors =
        "token_embd.* output.* rope_* attn_q.* attn_k.* attn_v.* attn_qkv.* attn_output.* attn_out.* attn_gate.* "
        "attn_sinks* *_norm *_norm.* *_norm_1.* *_norm_2.* ffn_gate.* ffn_up.* ffn_down.* *_exps.* *_shexp.* ffn_gate_inp.* "
        "exp_probs_b* layer_output_scale.* nextn.* mtp.* cls.*"};

bool fitsItsCache(const Tensor& tensor, const Layer& layer)
{
    if (tensor.name() != "attn_k.weight" || layer.stateElements > 0)
        return true;
    return layer.attention && tensor.shape()[1] == layer.attention->kvHeads * layer.attention->keyDim;
}

} // namespace

std::vector<std::string> unexplainedParts(const GgufHeader& header, const Model& model)
{
    // The reader follows these for any architecture.
    static constexpr std::array usualParts{parts::latentAttention, parts::indexer,          parts::stateSpace,
                                           parts::kimiDelta,       parts::shortConvolution, parts::perLayerInputs,
                                           parts::latentExperts};
    const Family& family = familyNamed(model.family);
    const auto parts = family.isKnown() ? std::span<const FamilyPart>(family.parts) : usualParts;
    const auto explains = [&](std::string_view name, std::string_view FamilyPart::* list) {
        return isListed(name, plainTransformer.*list) ||
               std::ranges::any_of(parts, [&](const FamilyPart& part) { return isListed(name, part.*list); });
    };
    std::set<std::string> found;
    const std::string prefix = model.family + '.';
    for (const auto& [key, value] : header.metadata) {
        const auto* number = std::get_if<double>(&value);
        if (key.starts_with(prefix) && (number == nullptr || *number != 0) &&
            !explains(key.substr(prefix.size()), &FamilyPart::ggufKeys))
            found.insert(key.substr(prefix.size()));
    }
    std::set<std::string_view> seen; // layers repeat their names
    forEachTensor(model, [&](const Tensor& tensor, Count layer) {
        if ((seen.insert(tensor.name()).second && !explains(tensor.name(), &FamilyPart::tensors)) ||
            (layer >= 0 && !fitsItsCache(tensor, model.layers[layer])))
            found.insert(tensor.name());
    });
    return {found.begin(), found.end()};
}

} // namespace rigfit
