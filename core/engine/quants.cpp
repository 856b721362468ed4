#include "core/engine/quants.h"

#include "core/base/text.h"
#include "core/quant/checkpointquant.h"
#include "core/quant/mix.h"

#include <algorithm>

namespace rigfit {
namespace {

using Kind = Quant::Kind;

bool isMlx(std::string_view format)
{
    return format.starts_with("MLX");
}

/// ExLlama's and MLX's checkpoints are safetensors too.
bool vllmLoads(std::string_view format)
{
    return !isMlx(format) && !format.starts_with("exl");
}

bool loadsCheckpointFormat(Engine engine, std::string_view format)
{
    // llama.cpp's converter repacks NVFP4 as it is, and keeps the other matrices at 16 bits.
    if (engine == Engine::LlamaCpp)
        return format == "NVFP4";
    return engine == Engine::Generic || vllmLoads(format);
}

bool loadsOwnFile(const Model& model, Engine engine)
{
    if (model.container == Container::None)
        return false;
    if (engine == Engine::Generic)
        return true;
    if (model.container == Container::Gguf)
        return engine == Engine::LlamaCpp;
    return engine == Engine::Vllm && vllmLoads(model.format);
}

/// With the mix for experts even where it makes no sense, so that it can be asked for by name.
std::vector<Quant> allQuants(const Model& model, Engine engine)
{
    std::vector<Quant> quants;
    for (const Mix& mix : mixes()) {
        const Block block = blockOf(mix.base);
        if (block.elements == 1 && (engine != Engine::LlamaCpp || model.typed))
            quants.push_back({Kind::Uniform, std::string(mix.name), real(8 * block.bytes)});
        else if (engine != Engine::Vllm)
            quants.push_back({Kind::Mix, std::string(mix.name)});
    }
    for (const CheckpointQuant& format : checkpointQuants()) {
        if (loadsCheckpointFormat(engine, format.name))
            quants.push_back({Kind::Checkpoint, format.name, format.bits});
    }
    if (loadsOwnFile(model, engine)) {
        const Quant own{Kind::Stored, model.format};
        if (const auto namesake = std::ranges::find(quants, own.name, &Quant::name); namesake != quants.end())
            *namesake = own;
        else
            quants.insert(quants.begin(), own);
    }
    return quants;
}

std::optional<Quant> findQuant(const std::string& key, const Model& model, Engine engine)
{
    for (const Quant& quant : allQuants(model, engine)) {
        if (nameKey(quant.name) == key)
            return quant;
    }
    return std::nullopt;
}

std::string defaultName(const Model& model, Engine engine)
{
    if (engine == Engine::Vllm)
        return model.format == "F32" && model.container == Container::Safetensors ? "BF16" : model.format;
    if (model.container == Container::Gguf || (engine == Engine::Generic && isMlx(model.format)))
        return model.format;
    return model.mxfp4Experts ? "MXFP4_MOE" : "Q4_K_M";
}

} // namespace

std::vector<Quant> quantsFor(const Model& model, Engine engine)
{
    std::vector<Quant> quants = allQuants(model, engine);
    if (model.experts == 0)
        std::erase(quants, Quant{Kind::Mix, "MXFP4_MOE"});
    return quants;
}

Quant quantNamed(std::string_view name, const Model& model, Engine engine)
{
    std::string key = nameKey(name);
    if (const auto width = leadingNumber(key); width && width->rest.ends_with("bpw") && width->rest.size() <= 4)
        return uniformQuant(width->value);
    if (key == "fp32" || key == "fp16")
        key.erase(1, 1);
    if (const auto quant = findQuant(key, model, engine))
        return *quant;
    if (const auto elsewhere = findQuant(key, model, Engine::Generic))
        throw Error(Fault::QuantNotLoadable, {elsewhere->name, engineNames[engine]});

    std::vector<std::string> known;
    std::ranges::transform(quantsFor(model, engine), std::back_inserter(known), &Quant::name);
    throwUnknownName("--quant", name, known);
}

Quant uniformQuant(double bits)
{
    return {Kind::Uniform, plainNumber(bits) + "bpw", inRange("--quant", bits, 0.5, 32.0)};
}

Quant defaultQuant(const Model& model, Engine engine)
{
    const auto unknown = std::ranges::find(model.notes, Caveat::UnknownCheckpointFormat, &Note::code);
    if (engine == Engine::Vllm && unknown != model.notes.end()) {
        throw vllmLoads(model.format) ? Error(Fault::FormatUnknown, unknown->values)
                                      : Error(Fault::QuantNotLoadable, {model.format, engineNames[engine]});
    }
    return quantNamed(defaultName(model, engine), model, engine);
}

Quant loadableQuant(const Model& model, Engine engine)
{
    const auto quant = findQuant(nameKey(defaultName(model, engine)), model, engine);
    return quant ? *quant : quantNamed("BF16", model, engine);
}

} // namespace rigfit
