#include "core/formats/config/checkpointformat.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/modulenames.h"
#include "core/quant/checkpointquant.h"

#include <nlohmann/json.hpp>

namespace rigfit::config {
namespace {

/// Each group has a 16-bit scale and, unless it is symmetric, a zero point as wide as a weight.
double groupedBits(const Fields& scheme, const Fields::Keys& bitKeys, bool zeroPoints)
{
    const auto bits = real(scheme.count(bitKeys, 16));
    const double group = scheme.optionalNumber("group_size", -1, 1e9).value_or(-1);
    return group >= 1 ? bits + (16 + (zeroPoints ? bits : 0)) / group : bits;
}

std::optional<CheckpointQuant> modelOptQuant(const std::string& algorithm)
{
    for (const char* name : {"NVFP4", "MXFP4", "AWQ", "FP8", "INT8"}) {
        if (contains(algorithm, name))
            return checkpointQuantNamed(name);
    }
    return algorithm == "MIXED_PRECISION" ? checkpointQuantNamed("NVFP4") : std::nullopt;
}

std::optional<CheckpointQuant> compressedTensorsQuant(const Fields& scheme)
{
    const Fields groups = scheme.object("config_groups");
    const std::vector<std::string> names = groups.keys();
    if (names.empty())
        return std::nullopt;
    const Fields weights = groups.object(names.front().c_str()).object("weights");
    const bool floating = weights.text("type") == "float";
    const Count bits = weights.count("num_bits", 16);
    if (floating && bits == 4)
        return checkpointQuantNamed(weights.countOr("group_size", limits::width, 16) == 32 ? "MXFP4" : "NVFP4");
    const double width = groupedBits(weights, "num_bits", !weights.flag("symmetric", true));
    if (bits == 8)
        return CheckpointQuant{floating ? "FP8" : "INT8", width};
    return CheckpointQuant{"GPTQ", width};
}

std::optional<CheckpointQuant> mlxScheme(const Fields& scheme)
{
    const auto group =
        scheme.has("group_size") ? std::optional(scheme.count("group_size", limits::width)) : std::nullopt;
    return mlxQuant(scheme.text("mode", "affine"), scheme.count("bits", 16), group);
}

std::optional<CheckpointQuant> quantOf(const Fields& scheme)
{
    const std::string method = lowerCased(scheme.text("quant_method"));
    if (scheme.has("quant_algo"))
        return modelOptQuant(scheme.text("quant_algo"));
    if (scheme.has("config_groups"))
        return compressedTensorsQuant(scheme);
    if (method == "awq" || method == "gptq" || method == "auto-round")
        return CheckpointQuant{method == "awq" ? "AWQ" : "GPTQ", groupedBits(scheme, {"bits", "w_bit"}, true)};
    if (scheme.flag("load_in_4bit"))
        return scheme.flag("bnb_4bit_use_double_quant") ? checkpointQuantNamed("NF4") : CheckpointQuant{"NF4", 4.5};
    if (scheme.flag("load_in_8bit"))
        return checkpointQuantNamed("INT8");
    if (method.ends_with("fp8") || method == "mxfp4")
        return checkpointQuantNamed(method == "mxfp4" ? "MXFP4" : "FP8");
    if (method.empty() && scheme.has("bits"))
        return mlxScheme(scheme);
    return std::nullopt;
}

ModuleList exemptModules(const Fields& scheme)
{
    ModuleList exempt;
    for (const char* key :
         {"modules_to_not_convert", "ignore", "ignored_layers", "llm_int8_skip_modules", "exclude_modules"}) {
        for (const std::string& pattern : scheme.texts(key))
            exempt.add(pattern, 16);
    }
    return exempt;
}

/// ModelOpt's mixed precision names every module that it quantized.
ModuleList mixedPrecisionModules(const Fields& listed)
{
    ModuleList modules;
    for (const std::string& name : listed.keys()) {
        const auto quant = modelOptQuant(listed.object(name.c_str()).text("quant_algo"));
        modules.add(name, quant ? quant->bits : 16);
    }
    return modules;
}

void applyScheme(const Fields& scheme, Model& model)
{
    const auto quant = quantOf(scheme);
    if (!quant) {
        model.format = scheme.has("mode") && !scheme.has("quant_method")
                           ? "MLX-" + scheme.text("mode")
                           : lowerCased(scheme.text({"quant_algo", "quant_method"}, "unknown"));
        model.notes.push_back({Caveat::UnknownCheckpointFormat, {model.format}});
        return;
    }
    // DeepSeek V4's scheme says FP8 and leaves its narrower experts to a key that the family has read.
    const bool narrowerExperts = model.mxfp4Experts && quant->name == "FP8";
    model.format = narrowerExperts ? "MXFP4" : quant->name;
    model.container = Container::Safetensors;
    model.mxfp4Experts = model.format == "MXFP4" && model.experts > 0;
    const CheckpointQuant ofExperts = narrowerExperts ? *checkpointQuantNamed("MXFP4") : *quant;

    const auto mixed = scheme.optionalObject("quantized_layers");
    const ModuleList listed = mixed ? mixedPrecisionModules(*mixed) : exemptModules(scheme);
    storeSizes(model, [&](const Tensor& tensor, Count layer) {
        const CheckpointQuant& format = tensor.isRoutedExpert() ? ofExperts : *quant;
        const double usual = mixed ? 16 : format.bitsOf(tensor, model);
        const double bits = tensor.isQuantizable() ? listed.bitsOf(tensor, layer).value_or(usual) : usual;
        return bytesAtWidth(tensor.elements(), bits);
    });
    if (scheme.has({"kv_cache_scheme", "kv_cache_quant_algo"}))
        model.notes.push_back({Caveat::CheckpointAsksForFp8Cache});
}

} // namespace

void readCheckpointFormat(const Fields& top, const Fields& config, std::string_view quantConfig, Model& model)
{
    // Engines load a float32 checkpoint at 16 bits unless told otherwise.
    const Fields::Keys typeKeys{"dtype", "torch_dtype"};
    model.format = config.text(typeKeys, top.text(typeKeys)) == "float16" ? "F16" : "BF16";

    const Fields::Keys schemeKeys{"quantization_config", "quantization"};
    if (const auto scheme = (top.has(schemeKeys) ? top : config).optionalObject(schemeKeys)) {
        applyScheme(*scheme, model);
    } else if (!quantConfig.empty()) {
        blaming("hf_quant_config.json", [&] {
            const Json json = parseJson(quantConfig);
            applyScheme(Fields(json).object("quantization"), model);
        });
    }
}

} // namespace rigfit::config
