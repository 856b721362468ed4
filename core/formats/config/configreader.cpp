#include "core/formats/config/configreader.h"

#include "core/base/fields.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/config/checkpointformat.h"
#include "core/formats/config/ropereader.h"
#include "core/formats/config/visionreader.h"
#include "core/formats/families.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace rigfit {
namespace {

using namespace config;

struct Reading {
    std::string_view architecture; ///< empty for a model of no known family
    ConfigReader reader;
};

std::optional<Reading> knownReading(const std::string& modelType)
{
    for (const Family& family : families()) {
        for (const ConfigReader& reader : family.readers) {
            if (std::ranges::count(reader.modelTypes, modelType) > 0)
                return Reading{family.architecture, reader};
        }
    }
    return std::nullopt;
}

bool generatesText(const Fields& top, const std::string& modelType)
{
    constexpr std::array encoders{"bert", "t5", "clip", "siglip", "whisper", "bart", "electra", "mpnet", "wav2vec"};
    if (top.flag("is_encoder_decoder") ||
        std::ranges::any_of(encoders, [&](const char* name) { return contains(modelType, name); }))
        return false;
    const std::vector<std::string> classes = top.texts("architectures");
    return classes.empty() || std::ranges::any_of(classes, [](const std::string& name) {
               return contains(name, "CausalLM") || contains(name, "ConditionalGeneration") ||
                      contains(name, "LMHead") || contains(name, "Chat");
           });
}

/// The plain estimate holds for ordinary attention. With any other memory it would be wrong many times over.
bool hasUnknownMemory(const Fields& config)
{
    constexpr std::array signs{"compress_ratio",   "mamba",      "ssm_",          "state_size",
                               "linear_attn",      "linear_num", "block_configs", "hybrid_override",
                               "attn_type_list",   "lru_width",  "wkv",           "attention_hidden_size",
                               "layers_block_type"};
    const auto isSign = [&](const std::string& key) {
        return std::ranges::any_of(signs, [&](const char* sign) { return contains(key, sign); });
    };
    const auto isOtherKind = [](const std::string& kind) {
        return kind != "full_attention" && kind != "attention" && kind != "sliding_attention" &&
               kind != "chunked_attention";
    };
    return std::ranges::any_of(config.keys(), isSign) ||
           std::ranges::any_of(config.texts("layer_types"), isOtherKind) ||
           config.text("model_type").starts_with("rwkv");
}

Reading unfamiliarReading(const Fields& top, const Fields& config, const std::string& modelType)
{
    if (modelType.empty() && !config.has({"num_hidden_layers", "hidden_size", "architectures"}))
        throw Error(Fault::NotAModel);
    if (!generatesText(top, modelType))
        throw Error(Fault::Encoder, {modelType});
    if (hasUnknownMemory(config))
        throw Error(Fault::CannotSize, {modelType});
    return {.reader = {.defaults = "{}", .buildLayer = buildUnfamiliarLayer}};
}

/// The frequency tables that llama.cpp's converter works out and stores as tensors.
void addRopeFactors(const Fields& config, Model& model)
{
    const auto rope = config.optionalObject({"rope_scaling", "rope_parameters"});
    const auto attending =
        std::ranges::find_if(model.layers, [](const Layer& layer) { return layer.attention.has_value(); });
    if (!rope || attending == model.layers.end())
        return;
    if (rope->text({"rope_type", "type"}) == "llama3")
        model.tensors.emplace_back("rope_freqs.weight", Shape{divideRoundingUp(attending->attention->keyDim, 2), 1, 1});
    if (const Count factors = std::ssize(rope->numbers("long_factor", 0, 1e9)); factors > 0) {
        model.tensors.emplace_back("rope_factors_long.weight", Shape{factors, 1, 1});
        model.tensors.emplace_back("rope_factors_short.weight", Shape{factors, 1, 1});
    }
}

Model buildModel(const Fields& config, const Reading& reading, bool tied)
{
    Model model;
    model.family = reading.architecture;
    const Count layers = config.count({"num_hidden_layers", "num_layers", "n_layer", "n_layers"}, limits::layers);
    model.hiddenSize = config.count({"hidden_size", "n_embd", "d_model"}, limits::width);
    model.vocabulary = config.count({"vocab_size", "padded_vocab_size"}, limits::vocabulary);
    model.trainedContext =
        Tokens(config.countOr({"max_position_embeddings", "seq_length", "model_max_length", "n_positions"},
                              limits::trainedContext.count(), 0));
    model.experts =
        config.countOr({"num_local_experts", "num_experts", "n_routed_experts", "moe_num_experts"}, limits::experts, 0);
    if (model.experts > 0) {
        const Fields::Keys keys{"num_experts_per_tok", "num_experts_per_token", "top_k_experts", "moe_topk", "moe_k",
                                "experts_per_token"};
        model.activeExperts = config.countForLayer(keys, model.experts, 0, 0);
        if (model.activeExperts == 0)
            model.activeExperts = config.count(keys, model.experts);
    }

    for (Count index = 0; index < layers; ++index) {
        LayerBuilder layer(config, model, index);
        reading.reader.buildLayer(layer);
        model.layers.push_back(layer.take());
    }
    model.tensors.emplace_back("token_embd.weight", Shape{model.hiddenSize, model.vocabulary, 1});
    model.tensors.emplace_back("output_norm.weight", Shape{model.hiddenSize, 1, 1});
    if (!tied)
        model.tensors.emplace_back("output.weight", Shape{model.hiddenSize, model.vocabulary, 1});
    addRopeFactors(config, model);
    if (reading.reader.complete)
        reading.reader.complete(config, model);
    if (const Layer& last = model.layers.back(); !last.predictsAhead || last.tensors.empty())
        model.omittedPredictors =
            config.countOr({"num_nextn_predict_layers", "mtp_num_hidden_layers"}, limits::predictors, 0);
    return model;
}

} // namespace

Model readConfig(std::string_view text, std::string_view quantConfig)
{
    const Json json = parseJson(text);
    if (!json.is_object())
        throw Error(Fault::NotAModel);
    const Fields top(json);
    const auto nested = top.optionalObject({"text_config", "llm_config", "language_config"});
    const Fields& written = nested ? *nested : top;
    const std::string modelType = written.text("model_type", top.text("model_type"));

    const std::optional<Reading> known = knownReading(modelType);
    const Reading reading = known ? *known : unfamiliarReading(top, written, modelType);
    Json withDefaults = Json::parse(reading.reader.defaults);
    const bool tiedByDefault = Fields(withDefaults).flag("tie_word_embeddings");
    withDefaults.update(written.json());
    const Fields config(withDefaults, nested ? "text_config." : "");

    // A wrapper's own class default says nothing about the checkpoint, so only a written key counts there.
    const Fields::Keys tieKeys{"tie_word_embeddings", "tie_embedding"};
    Model model = buildModel(config, reading, written.flag(tieKeys, top.flag(tieKeys, tiedByDefault)));
    if (!known)
        model.notes.push_back({Caveat::UnfamiliarArchitecture, {modelType.empty() ? "?" : modelType}});
    finish(model);
    readCheckpointFormat(top, config, quantConfig, model);
    readRope(config, model);
    model.rope.inTextConfig = top.has("text_config");
    readVisionTower(top, model);
    return model;
}

} // namespace rigfit
