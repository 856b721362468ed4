#include "core/model/tensor.h"

#include "core/base/limits.h"
#include "core/base/problem.h"
#include "core/base/text.h"

namespace rigfit {
namespace {

struct NamePart {
    std::string_view text;
    Role role;
};

// The first match wins.
constexpr auto nameParts = std::to_array<NamePart>({
    {"_norm.weight", Role::KeptSingle},
    {"ffn_gate_inp", Role::KeptSingle},
    {"ffn_gate_tid2eid", Role::KeptSingle},
    {"indexer.k_proj", Role::KeptSingle},
    {"indexer.q_proj", Role::KeptSingle},
    {"ssm_conv1d", Role::KeptSingle},
    {"shortconv.conv", Role::KeptSingle},
    {"_coef.weight", Role::KeptSingle},
    {"altup", Role::KeptHalf},
    {"laurel", Role::KeptHalf},
    {"per_layer_model_proj", Role::KeptHalf},
    {"token_embd.weight", Role::LookupTable},
    {"attn_qkv.weight", Role::Value},
    {"attn_kv_b.weight", Role::Value},
    {"attn_v.weight", Role::Value},
    {"attn_k.weight", Role::Key},
    {"attn_q.weight", Role::Query},
    {"attn_output.weight", Role::AttentionOutput},
    {"ffn_up", Role::Up},
    {"ffn_gate", Role::Gate},
    {"ffn_down", Role::Down},
});

Role roleOf(std::string_view name, const Shape& shape)
{
    if (!name.ends_with("weight") || (shape[1] == 1 && shape[2] == 1))
        return Role::KeptSingle;
    if (name == "output.weight")
        return Role::Output;
    for (const NamePart& part : nameParts) {
        if (contains(name, part.text))
            return part.role;
    }
    return Role::OtherMatrix;
}

} // namespace

Tensor::Tensor(std::string name, Shape shape)
    : m_name(std::move(name)), m_shape(shape), m_elements(checkedProduct(checkedProduct(shape[0], shape[1]), shape[2])),
      m_role(roleOf(m_name, shape)), m_routedExpert(contains(m_name, "_exps"))
{
    inRange(m_name.c_str(), m_elements, Count{1}, limits::tensorElements);
}

} // namespace rigfit
