#pragma once

#include "core/base/names.h"
#include "core/model/model.h"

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

/// How the weights are stored.
struct Quant {
    enum class Kind : std::uint8_t {
        Mix,        ///< one of llama.cpp's recipes
        Checkpoint, ///< a safetensors format
        Uniform,    ///< every tensor at one width
        Stored,     ///< the tensors of the file that the model was read from
    };

    Kind kind = Kind::Mix;
    std::string name;
    double bits = 0; ///< of a quantized weight, by the format's design; 0 for a mix and a file

    bool operator==(const Quant&) const = default;
};

/// All that the engine can load, widest first. The model's own file stands in for the quant of the same name.
std::vector<Quant> quantsFor(const Model& model, Engine engine);
/// Also takes FP32, FP16 and a width such as 4.4bpw.
Quant quantNamed(std::string_view name, const Model& model, Engine engine);
Quant uniformQuant(double bits);
/// What the model's own file holds, or else where the advice starts. Throws if the engine cannot load that file.
Quant defaultQuant(const Model& model, Engine engine);
/// As defaultQuant, but never refuses: a file that the engine cannot load gives way to 16 bits.
Quant loadableQuant(const Model& model, Engine engine);

} // namespace rigfit
