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
    switch (type) {
    case CacheType::F32: return bytesOf(F32, elements);
    case CacheType::Bf16: return bytesOf(Bf16, elements);
    case CacheType::Fp8: return bytesOf(I8, elements);
    case CacheType::Q8_0: return bytesOf(Q8_0, elements);
    case CacheType::Q5_1: return bytesOf(Q5_1, elements);
    case CacheType::Q5_0: return bytesOf(Q5_0, elements);
    case CacheType::Q4_1: return bytesOf(Q4_1, elements);
    case CacheType::Q4_0: return bytesOf(Q4_0, elements);
    case CacheType::Iq4Nl: return bytesOf(Iq4Nl, elements);
    case CacheType::F16: break;
    }
    return bytesOf(F16, elements);
}

} // namespace rigfit
