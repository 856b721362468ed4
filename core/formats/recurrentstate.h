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

} // namespace rigfit::recurrentState
