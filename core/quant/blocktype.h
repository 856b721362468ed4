#pragma once

#include "core/base/units.h"

#include <optional>

namespace rigfit {

/// ggml's tensor types, with the ids that GGUF files use.
enum class BlockType : std::uint8_t {
    F32 = 0,
    F16 = 1,
    Q4_0 = 2,
    Q4_1 = 3,
    Q5_0 = 6,
    Q5_1 = 7,
    Q8_0 = 8,
    Q2_K = 10,
    Q3_K = 11,
    Q4_K = 12,
    Q5_K = 13,
    Q6_K = 14,
    Iq2Xxs = 16,
    Iq2Xs = 17,
    Iq3Xxs = 18,
    Iq1S = 19,
    Iq4Nl = 20,
    Iq3S = 21,
    Iq2S = 22,
    Iq4Xs = 23,
    I8 = 24,
    I16 = 25,
    I32 = 26,
    Iq1M = 29,
    Bf16 = 30,
    Tq1_0 = 34,
    Tq2_0 = 35,
    Mxfp4 = 39,
    Nvfp4 = 40,
    Q1_0 = 41,
    Q2_0 = 42,
};

struct Block {
    Count elements;
    Count bytes;

    constexpr Bytes bytesFor(Count count) const
    {
        return Bytes(bytes) * (elements == 1 ? count : divideRoundingUp(count, elements));
    }
};

/// From ggml-common.h. An id that is not listed above gives an empty block.
constexpr Block blockOf(BlockType type)
{
    using enum BlockType;
    switch (type) {
    case I8: return {1, 1};
    case F16:
    case Bf16:
    case I16: return {1, 2};
    case F32:
    case I32: return {1, 4};
    case Mxfp4: return {32, 17};
    case Q4_0:
    case Iq4Nl: return {32, 18};
    case Q4_1: return {32, 20};
    case Q5_0: return {32, 22};
    case Q5_1: return {32, 24};
    case Q8_0: return {32, 34};
    case Q2_0: return {64, 18};
    case Nvfp4: return {64, 36};
    case Q1_0: return {128, 18};
    case Iq1S: return {256, 50};
    case Tq1_0: return {256, 54};
    case Iq1M: return {256, 56};
    case Iq2Xxs:
    case Tq2_0: return {256, 66};
    case Iq2Xs: return {256, 74};
    case Iq2S: return {256, 82};
    case Q2_K: return {256, 84};
    case Iq3Xxs: return {256, 98};
    case Q3_K:
    case Iq3S: return {256, 110};
    case Iq4Xs: return {256, 136};
    case Q4_K: return {256, 144};
    case Q5_K: return {256, 176};
    case Q6_K: return {256, 210};
    }
    return {0, 0};
}

constexpr std::optional<BlockType> blockTypeWithId(std::uint32_t id)
{
    if (id > std::numeric_limits<std::uint8_t>::max() || blockOf(static_cast<BlockType>(id)).elements == 0)
        return std::nullopt;
    return static_cast<BlockType>(id);
}

constexpr Bytes bytesOf(BlockType type, Count elements)
{
    return blockOf(type).bytesFor(elements);
}

} // namespace rigfit
