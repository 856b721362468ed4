#include "core/engine/cachetype.h"

#include "core/quant/blocktype.h"

namespace rigfit {

Bytes cacheRowBytes(CacheType type, Count elements)
{
    using enum BlockType;
    constexpr std::array blockTypes{F32, F16, Bf16, I8, Q8_0, Q5_1, Q5_0, Q4_1, Q4_0, Iq4Nl};
    return bytesOf(blockTypes.at(static_cast<std::size_t>(type)), elements);
}

} // namespace rigfit
