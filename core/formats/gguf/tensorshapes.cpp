#include "core/formats/gguf/tensorshapes.h"

#include "core/base/limits.h"

#include <algorithm>

namespace rigfit {

namespace {

/// 0 if the layer has no such matrix.
Count outputsOf(const Layer& layer, std::string_view name)
{
    const auto* const tensor = std::ranges::find(layer.tensors, name, &Tensor::name);
    return tensor == layer.tensors.end() ? 0 : tensor->shape()[1];
}

/// `whole / part` where that is a whole number up to `most`.
Count partsOr(Count whole, Count part, Count most, Count fallback)
{
    return whole > 0 && whole % part == 0 && whole / part <= most ? whole / part : fallback;
}

} // namespace

void fitToTensors(Attention& attention, const Layer& layer)
{
    // With its up-projection split in two, attention works on the latent itself.
    if (const Count latent = outputsOf(layer, "attn_kv_a_mqa.weight");
        latent > 0 && outputsOf(layer, "attn_k_b.weight") > 0) {
        attention.kvHeads = 1;
        attention.keyDim = std::min(latent, limits::headSize);
        attention.valueDim = 0;
    }
    const Count keys = outputsOf(layer, "attn_k.weight");
    if (keys == 0)
        return;
    if (keys % attention.keyDim == 0 && outputsOf(layer, "attn_q.weight") % (attention.heads * attention.keyDim) == 0)
        attention.kvHeads = partsOr(keys, attention.keyDim, attention.heads, attention.kvHeads);
    attention.keyDim = partsOr(keys, attention.kvHeads, limits::headSize, attention.keyDim);
    attention.valueDim =
        partsOr(outputsOf(layer, "attn_v.weight"), attention.kvHeads, limits::headSize, attention.valueDim);
}

} // namespace rigfit
