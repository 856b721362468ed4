#include "core/engines/mlx/cache.h"

#include "core/formats/family.h"

#include <algorithm>

namespace rigfit::mlx {

namespace {

const Tensor* tensorStarting(const Layer& layer, std::string_view start)
{
    const auto* const tensor =
        std::ranges::find_if(layer.tensors, [&](const Tensor& one) { return one.name().starts_with(start); });
    return tensor == layer.tensors.end() ? nullptr : &*tensor;
}

/// DeepSeek V2 has no router bias and two shared experts. Mistral Large 3 lacks the bias too, but shares one like V3.
bool isLaterGeneration(const Layer& layer)
{
    const Tensor* routed = tensorStarting(layer, "ffn_down_exps");
    const Tensor* shared = tensorStarting(layer, "ffn_down_shexp");
    const bool sharesOne = routed != nullptr && shared != nullptr && shared->rowLength() == routed->rowLength();
    return sharesOne || tensorStarting(layer, "exp_probs_b") != nullptr;
}

/// The keys and values that a latent vector stands for.
Attention expanded(Attention shape, const Layer& layer)
{
    const Tensor* keys = tensorStarting(layer, "attn_k_b");
    const Tensor* values = tensorStarting(layer, "attn_v_b");
    if (!shape.isLatent() || !keys || !values)
        return shape;
    const Count rotary = std::max<Count>(shape.keyDim - keys->shape()[1], 0);
    shape.kvHeads = shape.heads;
    shape.keyDim = keys->rowLength() + rotary;
    shape.valueDim = values->shape()[1];
    return shape;
}

} // namespace

CacheTypes cacheTypesOf(const Scenario& scenario)
{
    const CacheType narrower = std::max(scenario.cache.keys, scenario.cache.values);
    return {narrower, narrower};
}

std::vector<std::optional<Attention>> cacheShapes(const Model& model, std::vector<std::optional<Attention>> loaded)
{
    const MlxQuirks& quirks = familyNamed(model.family).mlx;
    const bool expands = quirks.expandsOlderLatents && std::ranges::none_of(model.layers, isLaterGeneration);
    for (std::size_t index = 0; index < loaded.size(); ++index) {
        std::optional<Attention>& shape = loaded[index];
        if (shape && !quirks.rotatesWindows)
            shape->window = {};
        if (shape && expands)
            shape = expanded(*shape, model.layers[index]);
    }
    return loaded;
}

Tokens cachedTokens(const CacheKind& kind, Tokens context)
{
    constexpr Count growth = 256; // mlx_lm/models/cache.py
    return kind.tokensInView(Tokens(roundUp(context.count(), growth)));
}

bool takesQuantizedCache(const SizedModel& sized)
{
    constexpr Count group = 64;
    return !familyNamed(sized.model->family).mlx.ownAttention &&
           std::ranges::none_of(sized.cacheKinds, [](const CacheKind& kind) {
               return kind.slides() || kind.isLatent() || kind.shape().keyDim % group != 0 ||
                      kind.shape().valueDim % group != 0;
           });
}

} // namespace rigfit::mlx
