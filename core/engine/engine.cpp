#include "core/engine/engine.h"

#include "core/quant/blocktype.h"

namespace rigfit {

bool canLoad(Engine engine, CacheType type)
{
    if (engine == Engine::Generic)
        return true;
    return engine == Engine::Vllm ? !isQuantized(type) : type != CacheType::Fp8;
}

CacheType eightBitCache(Engine engine)
{
    return engine == Engine::Vllm ? CacheType::Fp8 : CacheType::Q8_0;
}

Bytes cacheRowBytes(CacheType type, Count elements)
{
    using enum BlockType;
    constexpr std::array blockTypes{F32, F16, Bf16, I8, Q8_0, Q5_1, Q5_0, Q4_1, Q4_0, Iq4Nl};
    return bytesOf(blockTypes.at(static_cast<std::size_t>(type)), elements);
}

} // namespace rigfit
