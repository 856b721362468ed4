#include "core/formats/modulenames.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>

namespace rigfit::config {
namespace {

using Prefixes = std::vector<std::string>;

Prefixes feedForwardTensors(std::string_view pattern, const std::string& suffix)
{
    for (const std::string matrix : {"gate", "up", "down"}) {
        if (contains(pattern, '.' + matrix + "_proj") && !contains(pattern, "gate_up"))
            return {std::string("ffn_").append(matrix).append(suffix)};
    }
    Prefixes tensors{"ffn_gate" + suffix, "ffn_up" + suffix, "ffn_gate_up" + suffix};
    if (!contains(pattern, "gate_up"))
        tensors.push_back("ffn_down" + suffix);
    return tensors;
}

/// The starts of the GGUF names of the matrices that a module holds.
Prefixes tensorsOf(std::string_view pattern)
{
    static const std::vector<std::pair<std::string_view, Prefixes>> matrices{
        {"lm_head", {"output."}},
        {"indexer", {"indexer."}},
        {"q_proj", {"attn_q."}},
        {"k_proj", {"attn_k."}},
        {"qkv_proj", {"attn_qkv."}},
        {"v_proj", {"attn_v."}},
        {"o_proj", {"attn_output."}},
        {"q_a_proj", {"attn_q_a."}},
        {"q_b_proj", {"attn_q_b."}},
        {"kv_a_proj", {"attn_kv_a_mqa."}},
        {"kv_b_proj", {"attn_k_b.", "attn_v_b."}},
        {"in_proj_qkvz", {"attn_qkv.", "attn_gate."}},
        {"in_proj_qkv", {"attn_qkv."}},
        {"in_proj_z", {"attn_gate."}},
        {"in_proj_a", {"ssm_alpha."}},
        {"in_proj_b", {"ssm_beta.", "ssm_ba."}},
        {"in_proj", {"ssm_in.", "shortconv.in_proj."}},
        {"out_proj", {"ssm_out.", "shortconv.out_proj."}},
        // Never quantized in any case.
        {"norm", {}},
        {"conv1d", {}},
        {"router", {}},
        {"expert_gate", {}},
        {"linear_attn", {"attn_qkv.", "attn_gate.", "ssm_"}},
        {"self_attn", {"attn_q.", "attn_k.", "attn_v.", "attn_output.", "attn_q_", "attn_k_", "attn_v_", "attn_kv_"}},
    };
    for (const auto& [module, tensors] : matrices) {
        if (contains(pattern, module))
            return tensors;
    }
    if (pattern.ends_with("gate") || pattern.ends_with("gate$"))
        return {};
    if (contains(pattern, "shared_expert"))
        return feedForwardTensors(pattern, "_shexp.");
    if (contains(pattern, "experts"))
        return feedForwardTensors(pattern, "_exps.");
    if (contains(pattern, "mlp") || contains(pattern, "feed_forward") || contains(pattern, "_proj"))
        return feedForwardTensors(pattern, ".");
    // "model.layers.0" or "model.layers.0.*" means all of that layer.
    const auto rest = after(pattern, "layers.");
    const bool wholeLayer =
        rest && layerInName(pattern) && rest->find_first_not_of("0123456789.*") == std::string_view::npos;
    return wholeLayer ? Prefixes{""} : Prefixes{};
}

} // namespace

void ModuleList::add(std::string_view pattern, double bits)
{
    std::string plain(pattern);
    std::erase(plain, '\\');
    if (isTowerName(plain) || contains(plain, "mtp"))
        return;
    for (const std::string& prefix : tensorsOf(plain))
        m_bits[layerInName(plain).value_or(-1)][prefix] = bits;
}

std::optional<double> ModuleList::bitsOf(const Tensor& tensor, Count layer) const
{
    for (const Count key : {layer, Count{-1}}) {
        const auto listed = m_bits.find(key);
        if (listed == m_bits.end())
            continue;
        for (const auto& [prefix, bits] : listed->second) {
            if (tensor.name().starts_with(prefix))
                return bits;
        }
    }
    return std::nullopt;
}

std::optional<Count> layerInName(std::string_view name)
{
    const std::string_view rest = after(name, "layers.").value_or("");
    const auto number = parseNumber(rest.substr(0, rest.find_first_not_of("0123456789")));
    if (!number || *number > real(limits::layers))
        return std::nullopt;
    return static_cast<Count>(*number);
}

bool isTowerName(std::string_view name)
{
    constexpr std::array signs{"vision", "visual", "audio", "multi_modal", "mm_projector"};
    return std::ranges::any_of(signs, [&](const char* sign) { return contains(name, sign); });
}

} // namespace rigfit::config
