#pragma once

#include "core/engine/engine.h"
#include "core/model/model.h"

namespace rigfit {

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
