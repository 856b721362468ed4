#include "core/formats/gguf/ggufreader.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/config/visionreader.h"
#include "core/formats/family.h"
#include "core/formats/gguf/layermemory.h"
#include "core/formats/gguf/ollamadialect.h"
#include "core/formats/gguf/tensorshapes.h"
#include "core/formats/gguf/unexplainedparts.h"
#include "core/formats/recurrentstate.h"
#include "core/formats/unexplained.h"
#include "core/quant/blocktype.h"
#include "core/quant/mix.h"

#include <algorithm>
#include <span>

namespace rigfit {
namespace {

void refuseWhatCannotBeSized(const GgufHeader& header, const std::string& family)
{
    const Metadata keys(header, family + '.');
    if (family.empty())
        throw Error(Fault::KeyMissing, {"general.architecture"});
    if (family == "clip")
        throw Error(Fault::IsProjector);
    if (contains(family, "bert") || family.starts_with("t5") || keys.countOr("attention.causal", 1, 1) == 0)
        throw Error(Fault::Encoder, {family});
    const bool compressed =
        std::ranges::any_of(header.metadata, [](const auto& entry) { return contains(entry.first, "compress_ratio"); });
    if ((compressed && !familyNamed(family).isKnown()) || keys.has("wkv.head_size"))
        throw Error(Fault::CannotSize, {family});
}

void checkShards(const std::vector<GgufHeader>& shards)
{
    Count tensors = 0;
    for (Count index = 0; index < std::ssize(shards); ++index) {
        const Metadata keys(shards[index], "split.");
        if (std::max<Count>(keys.countOr("count", limits::shards, 1), 1) != std::ssize(shards) ||
            keys.countOr("no", limits::shards, 0) != index)
            throw Error(Fault::ShardsDisagree);
        tensors += std::ssize(shards[index].tensors);
    }
    if (tensors > limits::ggufTensors)
        throw Error(Fault::TooManyTensors, {limits::ggufTensors});
    if (shards.size() > 1 &&
        Metadata(shards.front(), "split.").countOr("tensors.count", limits::ggufTensors, tensors) != tensors)
        throw Error(Fault::ShardsDisagree);
}

void addTensor(Model& model, const GgufTensor& listed)
{
    if (ggufPartOf(listed.name) != GgufPart::LanguageModel)
        return;
    std::string_view name = listed.name;
    std::vector<Tensor>* home = &model.tensors;
    if (name.starts_with("blk.")) {
        const std::size_t dot = name.find('.', 4);
        const double layer = parseNumber(name.substr(4, dot - 4)).value_or(-1);
        if (dot == std::string_view::npos || layer < 0 || layer >= real(std::ssize(model.layers)))
            throw Error(Fault::HeaderDamaged, {listed.name});
        home = &model.layers[static_cast<std::size_t>(layer)].tensors.edit();
        name.remove_prefix(dot + 1);
    }
    Tensor& tensor = home->emplace_back(std::string(name), listed.shape);
    tensor.stored = listed.size;
    if (listed.name == "token_embd.weight")
        model.vocabulary = inRange("token_embd.weight", listed.shape[1], Count{1}, limits::vocabulary);
    if (blockTypeWithId(listed.type) == BlockType::Mxfp4 && familyNamed(model.family).gguf.releasedInMxfp4)
        model.mxfp4Experts = true;
}

/// "UD-Q4_K_XL" of "Qwen3-8B-UD-Q4_K_XL-00001-of-00002.gguf".
std::optional<std::string> mixInFileName(std::string_view fileName)
{
    std::string dashed(fileName);
    std::ranges::replace(dashed, '.', '-');
    const std::vector<std::string_view> words = split(dashed, '-');
    for (std::size_t index = 1; index < words.size(); ++index) {
        const std::string_view word = words[index];
        const std::size_t digit = word.starts_with("IQ") ? 2 : 1;
        if (!(word.starts_with('Q') || word.starts_with("IQ")) || word.find('_') != digit + 1)
            continue;
        if (words[index - 1] == "UD")
            return "UD-" + std::string(word);
        if (word.ends_with('L') && !mixNamed(word))
            return std::string(word);
    }
    return std::nullopt;
}

std::string formatOfFileType(Count fileType)
{
    // llama_ftype's other values, for which RigFit has no recipe.
    for (const auto& [type, name] : {std::pair(36, "TQ1_0"), std::pair(37, "TQ2_0"), std::pair(39, "NVFP4"),
                                     std::pair(40, "Q1_0"), std::pair(41, "Q2_0")}) {
        if (type == fileType)
            return name;
    }
    const Mix* mix = mixWithFileType(fileType);
    return std::string(mix ? mix->name : "GGUF");
}

/// Without its weights. `keys` are those of the image encoder.
VisionTower towerShapeOf(const Metadata& keys, bool anyResolution)
{
    return {.width = keys.countOr("embedding_length", limits::width, 0),
            .feedForwardWidth = keys.countOr("feed_forward_length", limits::width, 0),
            .heads = keys.countOr("attention.head_count", limits::heads, 0),
            .patches = config::reservedPatches(anyResolution ? 0 : keys.countOr("image_size", limits::width, 0),
                                               keys.countOr("patch_size", limits::width, 0)),
            .estimated = false};
}

/// The projector and the draft head that Ollama keeps in the model's own file.
void addGuestTensors(Model& model, const GgufHeader& header)
{
    for (const GgufTensor& listed : header.tensors) {
        const GgufPart part = ggufPartOf(listed.name);
        if (part == GgufPart::Projector) {
            if (!model.vision)
                model.vision = towerShapeOf(Metadata(header, model.family + ".vision."),
                                            familyNamed(model.family).gguf.anyImageSize);
            model.vision->weights += listed.size;
        } else if (part == GgufPart::DraftHead) {
            if (!model.layers.back().predictsAhead)
                model.layers.push_back({.predictsAhead = true});
            model.layers.back().tensors.edit().emplace_back(listed.name, listed.shape).stored = listed.size;
        }
    }
    inRange("layers", Count{std::ssize(model.layers)}, Count{1}, limits::layers);
}

Model readShards(const std::vector<GgufHeader>& shards, std::string_view fileName)
{
    checkShards(shards);
    // Only Ollama's dialect has other keys, and a copy of the tensors is dear.
    const bool ollamaDialect = isOllamaDialect(shards.front());
    const GgufHeader respelt = ollamaDialect ? withStockKeys(shards.front()) : GgufHeader();
    const GgufHeader& first = ollamaDialect ? respelt : shards.front();
    const Metadata general(first, "general.");
    Model model;
    model.family = general.text("architecture");
    refuseWhatCannotBeSized(first, model.family);
    const Metadata keys(first, model.family + '.');

    model.name = general.text("name");
    model.container = Container::Gguf;
    model.ollamaDialect = ollamaDialect;
    model.format = mixInFileName(fileName).value_or(formatOfFileType(general.countOr("file_type", limits::width, -1)));
    model.layers.resize(keys.count("block_count", limits::layers));
    model.hiddenSize = keys.count("embedding_length", limits::width);
    model.trainedContext = Tokens(keys.countOr("context_length", limits::trainedContext.count(), 0));
    if (const std::string scaling = keys.text("rope.scaling.type"); scaling == "yarn" || scaling == "linear") {
        const Count factor = std::max<Count>(keys.countOr("rope.scaling.factor", limits::width, 1), 1);
        model.rope.stretchedFrom =
            Tokens(keys.countOr("rope.scaling.original_context_length", limits::trainedContext.count(),
                                model.trainedContext.count() / factor));
    }
    model.passes = keys.has("num_loops") ? keys.count("num_loops", limits::layers) : 1;
    model.experts = keys.countOr("expert_count", limits::experts, 0);
    model.activeExperts = model.experts > 0 ? keys.count("expert_used_count", model.experts) : 0;
    for (const GgufHeader& shard : shards) {
        for (const GgufTensor& tensor : shard.tensors)
            addTensor(model, tensor);
    }
    if (model.vocabulary == 0)
        throw Error(Fault::KeyMissing, {"token_embd.weight"});

    const Count layers = std::ssize(model.layers);
    const Count loaded = layers - keys.countOr("nextn_predict_layers", layers - 1, 0);
    for (Count index = 0; index < layers; ++index) {
        Layer& layer = model.layers[index];
        layer.predictsAhead = index >= loaded;
        layer.stateElements = stateElementsOf(keys, model, index);
        layer.attention = attentionOf(keys, model, index);
        if (const auto& shape = layer.attention; shape && shape->compression > 0)
            layer.stateElements = recurrentState::pooling(shape->compression, shape->keyDim + shape->indexerDim);
    }
    addGuestTensors(model, first);
    for (const GgufHeader& shard : std::span(shards).subspan(1))
        addGuestTensors(model, shard);
    if (!familyNamed(model.family).isKnown())
        model.notes.push_back({Caveat::UnfamiliarTensors, {model.family}});
    noteUnexplained(model, unexplainedParts(first, model));
    if (std::ranges::any_of(shards, &GgufHeader::hasUnknownTypes))
        model.notes.push_back({Caveat::UnknownTensorType});
    finish(model);
    return model;
}

} // namespace

Model readGgufModel(const std::vector<GgufHeader>& shards, std::string_view fileName)
try {
    return readShards(shards, fileName);
} catch (const Error& error) {
    // The key is one that the usual models have. This one may never have needed it.
    const std::string family = Metadata(withStockKeys(shards.front()), "general.").text("architecture");
    if (error.code() == Fault::KeyMissing && !family.empty() && !familyNamed(family).isKnown())
        throw Error(Fault::CannotInfer, {family});
    throw;
}

VisionTower readGgufProjector(const GgufHeader& header)
{
    if (Metadata(header, "general.").text("architecture") != "clip" || header.tensors.empty())
        throw Error(Fault::NotAProjector);
    const bool anyResolution = Metadata(header, "clip.").text("projector_type").starts_with("qwen");
    VisionTower tower = towerShapeOf(Metadata(header, "clip.vision."), anyResolution);
    for (const GgufTensor& tensor : header.tensors)
        tower.weights += tensor.size;
    return tower;
}

} // namespace rigfit
