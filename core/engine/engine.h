#pragma once

#include "core/base/names.h"

namespace rigfit {

enum class Engine : std::uint8_t { LlamaCpp, Vllm, Generic };
enum class CacheType : std::uint8_t { F32, F16, Bf16, Fp8, Q8_0, Q5_1, Q5_0, Q4_1, Q4_0, Iq4Nl };

constexpr Names<Engine, 3> engineNames{{"llama.cpp", "vLLM", "generic"}};
constexpr Names<CacheType, 10> cacheTypeNames{
    {"f32", "f16", "bf16", "fp8", "q8_0", "q5_1", "q5_0", "q4_1", "q4_0", "iq4_nl"}};

constexpr bool isQuantized(CacheType type)
{
    return type >= CacheType::Q8_0;
}

bool canLoad(Engine engine, CacheType type);
/// The engine's 8-bit cache.
CacheType eightBitCache(Engine engine);
Bytes cacheRowBytes(CacheType type, Count elements);

} // namespace rigfit
