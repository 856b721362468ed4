#include "core/formats/modeljson.h"

#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <span>

namespace rigfit {
namespace {

constexpr Names<Container, 3> containerNames{{"none", "gguf", "safetensors"}};
constexpr Count largestSize = Count{1} << 50;

/// The caveats that belong to a model rather than to a plan.
constexpr auto storedCaveats = std::to_array<std::pair<Caveat, const char*>>({
    {Caveat::UnfamiliarArchitecture, "unfamiliar_architecture"},
    {Caveat::UnfamiliarTensors, "unfamiliar_tensors"},
    {Caveat::UnexplainedParts, "unexplained_parts"},
    {Caveat::ParametersDisagree, "parameters_disagree"},
    {Caveat::UnknownTensorType, "unknown_tensor_type"},
    {Caveat::UnknownCheckpointFormat, "unknown_checkpoint_format"},
    {Caveat::TowerNotCounted, "tower_not_counted"},
    {Caveat::CheckpointAsksForFp8Cache, "asks_for_fp8_cache"},
});

void putUnlessZero(Json& json, const char* key, Count value)
{
    if (value != 0)
        json[key] = value;
}

/// Each tensor reads "4096x1024", or "4096x1024=2359296" with its stored bytes.
Json tensorsToJson(std::span<const Tensor> tensors)
{
    Json json = Json::object();
    for (const Tensor& tensor : tensors) {
        const Shape& shape = tensor.shape();
        std::string text = std::to_string(shape[0]);
        if (shape[1] > 1 || shape[2] > 1)
            text += 'x' + std::to_string(shape[1]);
        if (shape[2] > 1)
            text += 'x' + std::to_string(shape[2]);
        if (tensor.stored)
            text += '=' + std::to_string(tensor.stored->count());
        json[tensor.name()] = text;
    }
    return json;
}

Tensor tensorFromJson(const Fields& fields, const std::string& name, Container container)
{
    const std::string text = fields.text(name.c_str());
    std::string_view rest = text;
    const auto takeNumber = [&] {
        rest = trimmed(rest);
        const auto number = takeDigits(rest);
        if (!number || *number > largestSize)
            fields.throwInvalid(name);
        rest = trimmed(rest);
        return *number;
    };
    const auto takes = [&](char mark) {
        const bool isNext = rest.starts_with(mark);
        rest.remove_prefix(isNext ? 1 : 0);
        return isNext;
    };
    Shape shape{takeNumber(), 1, 1};
    for (Count& length : std::span(shape).subspan(1))
        length = takes('x') ? takeNumber() : 1;
    Tensor tensor(name, shape);
    if (takes('='))
        tensor.stored = Bytes(takeNumber());
    if (!rest.empty() || tensor.stored.has_value() == (container == Container::None))
        fields.throwInvalid(name);
    return tensor;
}

std::vector<Tensor> tensorsFromJson(const Fields& fields, Container container)
{
    std::vector<Tensor> tensors;
    tensors.reserve(fields.json().size());
    for (const auto& entry : fields.json().items())
        tensors.push_back(tensorFromJson(fields, entry.key(), container));
    return tensors;
}

Json layerToJson(const Layer& layer)
{
    Json json{{"tensors", tensorsToJson(layer.tensors)}};
    putUnlessZero(json, "state_elements", layer.stateElements);
    if (layer.predictsAhead)
        json["predicts_ahead"] = true;
    if (const auto& attention = layer.attention) {
        Json& block = json["attention"];
        block = {{"heads", attention->heads}, {"kv_heads", attention->kvHeads}, {"key_dim", attention->keyDim}};
        putUnlessZero(block, "value_dim", attention->valueDim);
        putUnlessZero(block, "window", attention->window.count());
        putUnlessZero(block, "indexer_dim", attention->indexerDim);
        putUnlessZero(block, "indexer_picks", attention->indexerPicks.count());
        putUnlessZero(block, "compression", attention->compression);
        if (attention->sharesCache)
            block["shares_cache"] = true;
    }
    return json;
}

Layer layerFromJson(const Fields& fields, Container container)
{
    Layer layer;
    layer.tensors = TensorList(tensorsFromJson(fields.object("tensors"), container));
    layer.stateElements = fields.countOr("state_elements", largestSize, 0);
    layer.predictsAhead = fields.flag("predicts_ahead");
    if (const auto block = fields.optionalObject("attention")) {
        layer.attention = Attention{
            .heads = block->count("heads", limits::heads),
            .kvHeads = block->count("kv_heads", limits::heads),
            .keyDim = block->count("key_dim", limits::width),
            .valueDim = block->countOr("value_dim", limits::width, 0),
            .window = Tokens(block->countOr("window", limits::trainedContext.count(), 0)),
            .indexerDim = block->countOr("indexer_dim", limits::headSize, 0),
            .indexerPicks = Tokens(block->countOr("indexer_picks", limits::trainedContext.count(), 0)),
            .compression = block->countOr("compression", limits::width, 0),
            .sharesCache = block->flag("shares_cache"),
        };
    }
    return layer;
}

/// Equal layers are written once, with the places where they stand.
Json layersToJson(const std::vector<Layer>& layers)
{
    Json kinds = Json::array();
    std::vector<bool> written(layers.size());
    for (std::size_t first = 0; first < layers.size(); ++first) {
        if (written[first])
            continue;
        std::string places;
        for (std::size_t index = first; index < layers.size(); ++index) {
            if (layers[index] == layers[first]) {
                written[index] = true;
                places += (places.empty() ? "" : " ") + std::to_string(index);
            }
        }
        kinds.push_back(layerToJson(layers[first]));
        kinds.back()["at"] = places;
    }
    return kinds;
}

std::vector<Layer> layersFromJson(const Fields& fields, Container container)
{
    std::vector<Layer> layers(fields.count("layer_count", limits::layers));
    std::vector<bool> filled(layers.size());
    Count tensors = 0;
    for (const Fields& kind : fields.objects("layers")) {
        const Layer layer = layerFromJson(kind, container);
        const std::string places = kind.text("at");
        for (std::string_view place : split(places, ' ')) {
            const auto index = takeDigits(place);
            if (!index || !place.empty() || *index >= std::ssize(layers))
                kind.throwInvalid("at");
            tensors += std::ssize(layer.tensors);
            if (tensors > limits::ggufTensors)
                throw Error(Fault::TooManyTensors, {limits::ggufTensors});
            layers[*index] = layer;
            filled[*index] = true;
        }
    }
    if (std::ranges::count(filled, false) > 0)
        fields.throwInvalid("layers");
    return layers;
}

Json ropeToJson(const Rope& rope)
{
    Json json = Json::object();
    putUnlessZero(json, "stretched_from", rope.stretchedFrom.count());
    putUnlessZero(json, "chat_context", rope.chatContext.count());
    if (!rope.parameters.empty())
        json["parameters"] = Json::parse(rope.parameters);
    if (rope.inTextConfig)
        json["in_text_config"] = true;
    return json;
}

Rope ropeFromJson(const Fields& fields)
{
    const auto parameters = fields.optionalObject("parameters");
    return {Tokens(fields.countOr("stretched_from", limits::trainedContext.count(), 0)),
            Tokens(fields.countOr("chat_context", limits::trainedContext.count(), 0)),
            parameters ? printJson(parameters->json(), -1) : std::string(), fields.flag("in_text_config")};
}

Json shapeToJson(const Model& model)
{
    if (const auto& typed = model.typed) {
        return {{"typed",
                 {{"parameters", typed->parameters},
                  {"active_parameters", typed->activeParameters},
                  {"layers", typed->layers},
                  {"kv_heads", typed->kvHeads},
                  {"head_dim", typed->headDim}}}};
    }
    Json json{{"family", model.family},
              {"hidden_size", model.hiddenSize},
              {"vocabulary", model.vocabulary},
              {"format", model.format},
              {"tensors", tensorsToJson(model.tensors)},
              {"layer_count", model.layers.size()},
              {"layers", layersToJson(model.layers)}};
    putUnlessZero(json, "trained_context", model.trainedContext.count());
    putUnlessZero(json, "omitted_predictors", model.omittedPredictors);
    if (model.passes > 1)
        json["passes"] = model.passes;
    putUnlessZero(json, "experts", model.experts);
    putUnlessZero(json, "active_experts", model.activeExperts);
    if (model.container != Container::None)
        json["container"] = containerNames[model.container];
    if (model.rope != Rope())
        json["rope"] = ropeToJson(model.rope);
    if (model.mxfp4Experts)
        json["mxfp4_experts"] = true;
    if (model.ollamaDialect)
        json["ollama_dialect"] = true;
    if (model.vision)
        json["vision"] = towerToJson(*model.vision);
    for (const auto& [caveat, key] : storedCaveats) {
        if (const auto note = std::ranges::find(model.notes, caveat, &Note::code); note != model.notes.end())
            json["caveats"][key] = note->values.empty() ? "" : std::get<std::string>(note->values.front());
    }
    return json;
}

Model shapeFromJson(const Fields& fields)
{
    if (const auto typed = fields.optionalObject("typed")) {
        return typedModel({typed->count("parameters", limits::parameters),
                           typed->count("active_parameters", limits::parameters),
                           typed->count("layers", limits::layers), typed->count("kv_heads", limits::heads),
                           typed->count("head_dim", limits::headSize)});
    }
    Model model;
    model.family = fields.text("family");
    model.hiddenSize = fields.count("hidden_size", limits::width);
    model.vocabulary = fields.count("vocabulary", limits::vocabulary);
    model.trainedContext = Tokens(fields.countOr("trained_context", limits::trainedContext.count(), 0));
    model.omittedPredictors = fields.countOr("omitted_predictors", limits::predictors, 0);
    model.passes = fields.has("passes") ? fields.count("passes", limits::layers) : 1;
    model.experts = fields.countOr("experts", limits::experts, 0);
    model.activeExperts = model.experts > 0 ? fields.count("active_experts", model.experts) : 0;
    model.format = fields.text("format", model.format);
    model.container = containerNames.parse("container", fields.text("container", "none"));
    model.mxfp4Experts = fields.flag("mxfp4_experts");
    model.ollamaDialect = fields.flag("ollama_dialect");
    model.tensors = tensorsFromJson(fields.object("tensors"), model.container);
    model.layers = layersFromJson(fields, model.container);
    if (const auto rope = fields.optionalObject("rope"))
        model.rope = ropeFromJson(*rope);
    if (const auto vision = fields.optionalObject("vision"))
        model.vision = towerFromJson(*vision);
    if (const auto caveats = fields.optionalObject("caveats")) {
        for (const auto& [caveat, key] : storedCaveats) {
            if (!caveats->has(key))
                continue;
            Note& note = model.notes.emplace_back(Note{caveat});
            if (const std::string value = caveats->text(key); !value.empty())
                note.values.emplace_back(value);
        }
    }
    finish(model);
    return model;
}

} // namespace

Json modelToJson(const Model& model)
{
    Json json = shapeToJson(model);
    json["name"] = model.name;
    if (!model.location.empty())
        json["location"] = model.location;
    return json;
}

Model modelFromJson(const Fields& fields)
{
    Model model = shapeFromJson(fields);
    model.name = fields.text("name");
    model.location = fields.text("location");
    return model;
}

Json towerToJson(const VisionTower& tower)
{
    Json json{
        {"bytes", tower.weights.count()}, {"width", tower.width},     {"feed_forward_width", tower.feedForwardWidth},
        {"heads", tower.heads},           {"patches", tower.patches}, {"estimated", tower.estimated}};
    if (!tower.location.empty())
        json["location"] = tower.location;
    return json;
}

VisionTower towerFromJson(const Fields& fields)
{
    return {Bytes(fields.count("bytes", largestSize)),
            fields.countOr("width", limits::width, 0),
            fields.countOr("feed_forward_width", limits::width, 0),
            fields.countOr("heads", limits::heads, 0),
            fields.countOr("patches", limits::width, 0),
            fields.flag("estimated"),
            fields.text("location")};
}

} // namespace rigfit
