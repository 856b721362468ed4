#include "core/formats/gguf/ggufreader.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/config/visionreader.h"
#include "core/formats/family.h"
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

/// Range-checked access to the keys under one prefix. Any of them may be a list with an item for each layer.
class Metadata {
public:
    Metadata(const GgufHeader& header, std::string prefix) : m_header(header), m_prefix(std::move(prefix)) {}

    bool has(const char* key) const { return find(key) != nullptr; }
    bool isList(const char* key) const { return std::get_if<std::vector<double>>(find(key)) != nullptr; }

    std::string text(const char* key) const
    {
        const auto* value = std::get_if<std::string>(find(key));
        return value ? *value : std::string();
    }

    Count countOr(const char* key, Count most, Count fallback, Count layer = 0) const
    {
        const GgufHeader::Entry* entry = find(key);
        return entry ? read(*entry, key, 0, most, layer) : fallback;
    }

    void require(const char* key) const
    {
        if (!has(key))
            throw Error(Fault::KeyMissing, {m_prefix + key});
    }

    Count count(const char* key, Count most, Count layer = 0) const
    {
        require(key);
        return read(*find(key), key, 1, most, layer);
    }

private:
    const GgufHeader::Entry* find(const char* key) const
    {
        const auto entry = m_header.metadata.find(m_prefix + key);
        return entry == m_header.metadata.end() ? nullptr : &entry->second;
    }

    Count read(const GgufHeader::Entry& entry, const char* key, Count least, Count most, Count layer) const
    {
        const double* value = std::get_if<double>(&entry);
        if (const auto* list = std::get_if<std::vector<double>>(&entry)) {
            if (layer >= std::ssize(*list))
                throw Error(Fault::ListTooShort, {m_prefix + key, Count{std::ssize(*list)}});
            value = &(*list)[layer];
        }
        if (!value)
            throw Error(Fault::KeyInvalid, {m_prefix + key});
        if (std::isnan(*value) || *value < real(least) || *value > real(most))
            throw Error(Fault::OutOfRange, {m_prefix + key, least, most});
        return static_cast<Count>(*value);
    }

    const GgufHeader& m_header;
    std::string m_prefix;
};

bool hasTensor(const Layer& layer, std::string_view prefix)
{
    return std::ranges::any_of(layer.tensors, [&](const Tensor& tensor) { return tensor.name().starts_with(prefix); });
}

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

Count stateElementsOf(const Metadata& keys, const Model& model, Count index)
{
    const Layer& layer = model.layers[index];
    if (hasTensor(layer, "shortconv."))
        return recurrentState::convolution(keys.count("shortconv.l_cache", limits::heads), model.hiddenSize);
    if (!hasTensor(layer, "ssm_"))
        return 0;
    const Count kernel = keys.count("ssm.conv_kernel", limits::heads);
    if (keys.has("kda.head_dim")) {
        return recurrentState::kimiDelta(kernel, keys.count("attention.head_count", limits::heads, index),
                                         keys.count("kda.head_dim", limits::headSize));
    }
    return recurrentState::stateSpace(kernel, keys.count("ssm.inner_size", limits::width),
                                      keys.countOr("ssm.group_count", limits::heads, 0),
                                      keys.count("ssm.state_size", limits::headSize));
}

Tokens windowOf(const Metadata& keys, const LlamaCppQuirks& family, Count index)
{
    constexpr const char* patternKey = "attention.sliding_window_pattern";
    const Tokens window(
        keys.countOr("attention.sliding_window", limits::trainedContext.count(), family.fixedWindow.count()));
    if (keys.isList(patternKey))
        return keys.countOr(patternKey, 1, 0, index) == 1 ? window : Tokens();
    if (const Count period = keys.countOr(patternKey, limits::layers, family.windowPeriod); period > 0)
        return family.slides(index, period) ? window : Tokens();
    return {};
}

bool ownsIndexer(const Metadata& keys, const Model& model, Count index)
{
    const Layer& layer = model.layers[index];
    if (keys.has("attention.indexer.block_size") || layer.predictsAhead)
        return hasTensor(layer, "indexer.") || layer.tensors.empty();
    // Some files repeat an indexer's weights in the layers that share it, so the tensors do not tell.
    const Tokens sharesFrom = familyNamed(model.family).gguf.sharesIndexersFrom;
    const bool usually = sharesFrom.isZero() || model.trainedContext < sharesFrom || index < 2 || index % 4 == 2;
    return keys.countOr("attention.indexer.types", 1, usually ? 1 : 0, index) == 1;
}

/// The indexer, and DeepSeek V4's cache of pooled keys.
void readSparsity(const Metadata& keys, const Model& model, Count index, Attention& attention)
{
    const Count indexerDim = keys.countOr("attention.indexer.key_length", limits::headSize, 0);
    const Count block = keys.countOr("attention.indexer.block_size", limits::headSize, 0);
    const Count picks =
        keys.countOr("attention.indexer.top_k", limits::trainedContext.count() / std::max<Count>(block, 1), 0);
    bool indexes = ownsIndexer(keys, model, index);
    bool sharesPicks = block == 0;
    if (keys.has("attention.compress_ratios")) {
        attention.compression = keys.countOr("attention.compress_ratios", limits::width, 0, index);
        if (!recurrentState::isPooling(attention.compression))
            throw Error(Fault::CannotSize, {model.family});
        attention.window = Tokens(keys.count("attention.sliding_window", limits::trainedContext.count()));
        attention.valueDim = 0;
        indexes = attention.compression == recurrentState::finePooling;
        sharesPicks = false;
    }
    if (indexes)
        attention.indexerDim = indexerDim;
    if (indexes || sharesPicks)
        attention.indexerPicks = Tokens(picks * std::max<Count>(block, 1));
}

std::optional<Attention> attentionOf(const Metadata& keys, const Model& model, Count index)
{
    const Layer& layer = model.layers[index];
    Attention attention;
    if (layer.stateElements == 0)
        keys.require("attention.head_count");
    attention.heads = keys.countOr("attention.head_count", limits::heads, 0, index);
    attention.kvHeads = keys.countOr("attention.head_count_kv", limits::heads, attention.heads, index);
    if (attention.heads == 0 || attention.kvHeads == 0 || (layer.stateElements > 0 && !hasTensor(layer, "attn_output")))
        return std::nullopt;

    attention.window = windowOf(keys, familyNamed(model.family).llamaCpp, index);
    const auto dimension = [&](const char* key, const char* windowKey) {
        const char* chosen = !attention.window.isZero() && keys.has(windowKey) ? windowKey : key;
        return keys.has(chosen) ? keys.count(chosen, limits::headSize)
                                : inRange(key, model.hiddenSize / attention.heads, Count{1}, limits::headSize);
    };
    attention.keyDim = dimension("attention.key_length", "attention.key_length_swa");
    if (keys.countOr("attention.key_length_mla", limits::headSize, 0) == 0)
        attention.valueDim = dimension("attention.value_length", "attention.value_length_swa");
    readSparsity(keys, model, index, attention);
    if (!familyNamed(model.family).isKnown())
        fitToTensors(attention, layer);
    const Count layers = std::ssize(model.layers);
    attention.sharesCache = index >= layers - keys.countOr("attention.shared_kv_layers", layers - 1, 0);
    return attention;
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
    const GgufHeader first = withStockKeys(shards.front());
    const Metadata general(first, "general.");
    Model model;
    model.family = general.text("architecture");
    refuseWhatCannotBeSized(first, model.family);
    const Metadata keys(first, model.family + '.');

    model.name = general.text("name");
    model.container = Container::Gguf;
    model.ollamaDialect = isOllamaDialect(shards.front());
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
