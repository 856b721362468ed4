#pragma once

#include "core/base/units.h"

#include <algorithm>

/// Elements of recurrent state that one layer keeps for one sequence (llama.cpp, src/llama-hparams.cpp).
namespace rigfit::recurrentState {

inline Count convolution(Count kernel, Count width)
{
    return checkedProduct(std::max<Count>(kernel - 1, 0), width);
}

/// Mamba and Gated DeltaNet. Mamba-1 has no groups.
inline Count stateSpace(Count kernel, Count inner, Count groups, Count state)
{
    return checkedSum(convolution(kernel, inner + 2 * groups * state), checkedProduct(state, inner));
}

/// Kimi Delta Attention convolves its queries, keys and values.
inline Count kimiDelta(Count kernel, Count heads, Count headDim)
{
    return stateSpace(kernel, heads * headDim, heads, headDim);
}

/// DeepSeek V4 pools finely with overlapping groups of tokens and an indexer, or coarsely with neither.
constexpr Count finePooling = 4;
constexpr Count coarsePooling = 128;

/// Whether any engine takes this entry of `compress_ratios`.
inline bool isPooling(Count compression)
{
    return compression == 0 || compression == finePooling || compression == coarsePooling;
}

inline Count poolingOverlap(Count compression)
{
    return compression == finePooling ? 2 : 1;
}

/// The values and scores of the tokens that wait to be pooled (src/llama-kv-cache-dsv4.cpp).
inline Count pooling(Count compression, Count width)
{
    const Count overlap = poolingOverlap(compression);
    return 2 * (overlap * compression) * (overlap * width);
}

} // namespace rigfit::recurrentState
