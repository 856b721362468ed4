#pragma once

#include "core/base/names.h"
#include "core/quant/blocktype.h"

namespace rigfit {

enum class CacheType : std::uint8_t { F32, F16, Bf16, Fp8, Q8_0, Q5_1, Q5_0, Q4_1, Q4_0, Iq4Nl };

constexpr Names<CacheType, 10> cacheTypeNames{
    {"f32", "f16", "bf16", "fp8", "q8_0", "q5_1", "q5_0", "q4_1", "q4_0", "iq4_nl"}};

struct CacheTypes {
    CacheType keys = CacheType::F16;
    CacheType values = CacheType::F16;

    bool operator==(const CacheTypes&) const = default;
};

constexpr bool isQuantized(CacheType type)
{
    return type >= CacheType::Q8_0;
}

constexpr Bytes cacheRowBytes(CacheType type, Count elements)
{
    using enum BlockType;
    constexpr std::array blocks{blockOf(F32),  blockOf(F16),  blockOf(Bf16), blockOf(I8),   blockOf(Q8_0),
                                blockOf(Q5_1), blockOf(Q5_0), blockOf(Q4_1), blockOf(Q4_0), blockOf(Iq4Nl)};
    static_assert(blocks.size() == cacheTypeNames.spellings.size());
    return blocks.at(static_cast<std::size_t>(type)).bytesFor(elements);
}

} // namespace rigfit
