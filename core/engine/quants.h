#pragma once

#include "core/model/model.h"

namespace rigfit {

class EngineModel;

/// How the weights are stored.
struct Quant {
    enum class Kind : std::uint8_t {
        Mix,        ///< one of llama.cpp's recipes
        Checkpoint, ///< a safetensors format
        Uniform,    ///< every tensor at one width
        Stored,     ///< the tensors of the file that the model was read from
        Published,  ///< a publisher's variant of a mix, of which at most the size is known
    };

    Kind kind = Kind::Mix;
    std::string name;
    double bits = 0; ///< of a quantized weight, by the format's design; 0 for a mix and a file

    std::optional<PublishedFile> file; ///< where a published one is fetched, if that is known
    ModelPtr copy;                     ///< the pre-quantized checkpoint that holds the model so, if it is one

    /// What quantNamed takes for it.
    const std::string& spec() const
    {
        if (copy)
            return copy->location;
        return file ? file->address : name;
    }
    /// Such as 4.4bpw, which every engine takes.
    bool isPlainWidth() const { return kind == Kind::Uniform && name.ends_with("bpw"); }

    bool operator==(const Quant&) const = default;
};

/// All that the engine can load, widest first. The model's own file stands in for the quant of the same name.
std::vector<Quant> quantsFor(const Model& model, const EngineModel& engine);

/// Also takes FP32, FP16, a width such as 4.4bpw, and all that findCopyQuant and findPublishedQuant do.
Quant quantNamed(std::string_view name, const Model& model, const EngineModel& engine);

std::optional<Quant> findQuant(std::string_view name, const Model& model, const EngineModel& engine);

Quant uniformQuant(double bits);

/// What the model's own file holds, or else where the advice starts. Throws if the engine cannot load that file.
Quant defaultQuant(const Model& model, const EngineModel& engine);

/// As defaultQuant, but never refuses: a file that the engine cannot load gives way to 16 bits.
Quant loadableQuant(const Model& model, const EngineModel& engine);

/// What engines make their lists of, widest first.
struct QuantList {
    std::vector<Quant> quants;

    /// F32, F16 and BF16 with every tensor at that width.
    void addPlainTypes();
    /// llama.cpp's recipes, less those that are in the list already. One is for experts, whether or not there are any.
    void addMixes();
    /// Those that the engine loads, or all of them without one.
    void addCheckpoints(const EngineModel* engine);
    /// It stands in for the quant of the same name, or else comes first.
    void addOwnFile(const Model& model);
};

/// Every quant of any engine.
std::vector<Quant> allQuants(const Model& model);

} // namespace rigfit
