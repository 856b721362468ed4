#include "core/engine/sizedmodel.h"

#include "core/formats/config/configreader.h"
#include "core/formats/family.h"
#include "core/quant/checkpointquant.h"
#include "core/quant/quantizer.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace rigfit {
namespace {

using TensorSize = std::function<Bytes(const Tensor&, Count)>;

TensorSize tensorSizes(const Model& model, const Quant& quant)
{
    switch (quant.kind) {
    case Quant::Kind::Mix:
        return [quantizer = Quantizer(model, *mixNamed(quant.name), familyNamed(model.family).quantizer)](
                   const Tensor& tensor, Count layer) mutable { return quantizer.sizeOf(tensor, layer); };
    case Quant::Kind::Checkpoint:
        return [&model, format = *checkpointQuantNamed(quant.name)](const Tensor& tensor, Count layer) {
            const double bits = format.bitsOf(tensor, model);
            const bool mixesState =
                layer >= 0 && model.layers[layer].stateElements > 0 && !tensor.name().starts_with("ffn_");
            return bytesAtWidth(tensor.elements(), mixesState ? std::max(bits, format.recurrentBits) : bits);
        };
    case Quant::Kind::Uniform:
        return [bits = quant.bits](const Tensor& tensor, Count) { return bytesAtWidth(tensor.elements(), bits); };
    case Quant::Kind::Stored: break;
    }
    return [](const Tensor& tensor, Count) { return *tensor.stored; };
}

WeightGroup groupOf(const Tensor& tensor, Bytes bytes, double readShare)
{
    return {bytes, bytes, bytes.real() * readShare, real(tensor.elements()) * readShare};
}

void addOuterTensor(SizedModel& sized, const Tensor& tensor, Bytes bytes)
{
    const WeightGroup group = groupOf(tensor, bytes, 1);
    if (tensor.role() == Role::LookupTable) {
        sized.lookupTables += bytes;
        if (tensor.name() == "token_embd.weight" && sized.model->isTied()) {
            sized.tiedOutput = bytes;
            sized.output += {.readBytes = group.readBytes, .readParameters = group.readParameters};
        }
    } else if (tensor.name().starts_with("per_layer") || tensor.name().starts_with("rope")) {
        sized.layers.front().dense += group; // llama.cpp loads these with the first layer
    } else {
        sized.output += group;
    }
}

void sizeTensors(SizedModel& sized)
{
    const Model& model = *sized.model;
    const TensorSize sizeOf = tensorSizes(model, sized.quant);
    forEachTensor(model, [&](const Tensor& tensor, Count layer) {
        const Bytes bytes = sizeOf(tensor, layer);
        sized.file += bytes;
        if (layer < 0)
            addOuterTensor(sized, tensor, bytes);
        else if (model.layers[layer].predictsAhead)
            return;
        else if (tensor.isRoutedExpert())
            sized.layers[layer].experts += groupOf(tensor, bytes, model.activeExpertShare());
        else
            sized.layers[layer].dense += groupOf(tensor, bytes, 1);
    });
}

/// A typed-in model has no tensors to run a recipe on, so it borrows the result for Llama 3.1 8B.
double bitsOfMix(const Quant& mix)
{
    const auto reference = std::make_shared<const Model>(readConfig(
        R"({"model_type": "llama", "num_hidden_layers": 32, "hidden_size": 4096, "intermediate_size": 14336,
            "num_attention_heads": 32, "num_key_value_heads": 8, "vocab_size": 128256})"));
    return sizeModel(reference, Engine::Generic, mix)->bitsPerWeight();
}

void sizeTyped(SizedModel& sized)
{
    const TypedShape& shape = *sized.model->typed;
    const double bits = sized.quant.kind == Quant::Kind::Mix ? bitsOfMix(sized.quant) : sized.quant.bits;
    sized.file = bytesAtWidth(shape.parameters, bits);
    const double readParameters = real(shape.activeParameters) / real(shape.layers);
    for (Count index = 0; index < shape.layers; ++index) {
        const Bytes share = sized.file * (index + 1) / shape.layers - sized.file * index / shape.layers;
        sized.layers[index].dense = {
            .bytes = share, .readBytes = readParameters * bits / 8, .readParameters = readParameters};
    }
}

Tokens widestWindow(const Model& model)
{
    Tokens widest;
    for (const Layer& layer : model.layers)
        widest = std::max(widest, layer.attention ? layer.attention->window : Tokens());
    return widest;
}

std::optional<Attention> llamaCppCache(const Layer& layer, Count index, const LlamaCppQuirks& family, Tokens window)
{
    if (family.cachesEveryBlock)
        return layer.attention.value_or(Attention{});
    std::optional<Attention> attention = layer.predictsAhead ? std::nullopt : layer.attention;
    if (attention && family.ignoresWindow)
        attention->window = {};
    if (attention && family.windowPeriod > 0 && !window.isZero()) {
        const bool slides = (index + 1) % family.windowPeriod != 0;
        const Tokens size = family.fixedWindow.isZero() ? window : family.fixedWindow;
        attention->window = slides ? size : Tokens();
    }
    return attention;
}

void layOutCaches(SizedModel& sized)
{
    const Model& model = *sized.model;
    const LlamaCppQuirks& family = familyNamed(model.family).llamaCpp;
    const Tokens window = widestWindow(model);
    for (Count index = 0; index < std::ssize(model.layers); ++index) {
        const Layer& layer = model.layers[index];
        SizedLayer& result = sized.layers[index];
        result.loaded = !layer.predictsAhead;
        result.state = result.loaded ? bytesOf(BlockType::F32, layer.stateElements) : Bytes();
        std::optional<Attention> cache = result.loaded ? layer.attention : std::nullopt;
        if (sized.engine == Engine::LlamaCpp)
            cache = llamaCppCache(layer, index, family, window);
        if (!cache)
            continue;
        result.cacheKind = std::ranges::find(sized.cacheKinds, *cache) - sized.cacheKinds.begin();
        if (result.cacheKind == sized.cacheKinds.size())
            sized.cacheKinds.push_back(*cache);
    }
    if (sized.engine == Engine::LlamaCpp && family.ignoresWindow && !window.isZero() && window < model.trainedContext)
        sized.notes.push_back({Caveat::WindowIgnored, {window}});
    if (sized.quant.kind == Quant::Kind::Mix && family.ownRecipes) {
        sized.exact = false;
        sized.notes.push_back({Caveat::ApproximateRecipe, {model.family}});
    }
}

Count convolutionStateOf(const Layer& layer)
{
    Count elements = 0;
    for (const Tensor& tensor : layer.tensors) {
        const std::string& name = tensor.name();
        if ((name.starts_with("ssm_conv1d") || name.starts_with("shortconv.conv")) && name.ends_with("weight"))
            elements += tensor.elements() - tensor.elements() / tensor.rowLength();
    }
    return std::min(elements, layer.stateElements);
}

Activations activationsOf(const Model& model)
{
    Activations widths{.hidden = model.hiddenSize};
    std::pair<bool, bool> lastKind;
    int changes = 0;
    for (const Layer& layer : model.layers) {
        if (layer.attention) {
            widths.sparseAttention = widths.sparseAttention || layer.attention->indexerDim > 0;
            widths.heads = std::max(widths.heads, layer.attention->heads);
            widths.queries = std::max(widths.queries, layer.attention->heads * layer.attention->keyDim);
        }
        for (const Tensor& tensor : layer.tensors) {
            if (tensor.name() == "indexer.proj.weight")
                widths.indexerHeads = tensor.shape()[1];
            else if (tensor.role() == Role::Down && tensor.isRoutedExpert())
                widths.routed = std::max(widths.routed, checkedProduct(model.activeExperts, tensor.rowLength()));
            else if (tensor.role() == Role::Down)
                widths.feedForward = std::max(widths.feedForward, tensor.rowLength());
        }
        widths.convolutionState = std::max(widths.convolutionState, convolutionStateOf(layer));
        const std::pair kind(layer.stateElements > 0, std::ranges::any_of(layer.tensors, &Tensor::isRoutedExpert));
        changes += std::exchange(lastKind, kind) == kind ? 0 : 1;
    }
    constexpr int changesOfPlainModel = 3; // as from leading dense layers to experts, and to a prediction block
    widths.alternatingLayers = changes > changesOfPlainModel;
    return widths;
}

/// Towers and checkpoint formats matter only to an engine that loads the checkpoint as it is.
bool concerns(const Note& note, Engine engine)
{
    const bool aboutCheckpoint = note.code == Caveat::TowerNotCounted || note.code == Caveat::UnknownCheckpointFormat ||
                                 note.code == Caveat::CheckpointAsksForFp8Cache;
    return !aboutCheckpoint || engine == Engine::Vllm;
}

} // namespace

WeightGroup& WeightGroup::operator+=(const WeightGroup& other)
{
    bytes += other.bytes;
    largestTensor = std::max(largestTensor, other.largestTensor);
    readBytes += other.readBytes;
    readParameters += other.readParameters;
    return *this;
}

bool SizedModel::hasExactWeights() const
{
    if (quant.kind == Quant::Kind::Stored)
        return model->container == Container::Gguf;
    return exact && quant.kind != Quant::Kind::Checkpoint;
}

SizedPtr sizeModel(const ModelPtr& model, Engine engine, const Quant& quant)
{
    SizedModel sized{.model = model, .engine = engine, .quant = quant};
    sized.parameters = model->parameters();
    sized.activeParameters = model->activeParameters();
    sized.exact = model->isExact();
    sized.activations = activationsOf(*model);
    std::ranges::copy_if(model->notes, std::back_inserter(sized.notes),
                         [&](const Note& note) { return concerns(note, engine); });
    sized.layers.resize(model->layers.size());
    if (model->typed)
        sizeTyped(sized);
    else
        sizeTensors(sized);
    layOutCaches(sized);
    if (quant.kind == Quant::Kind::Checkpoint && quant.name == "NVFP4")
        sized.notes.push_back({Caveat::Nvfp4RecipesDiffer});
    return std::make_shared<const SizedModel>(std::move(sized));
}

SizedPtr Sizer::operator()(const ModelPtr& model, Engine engine, const Quant& quant)
{
    const std::scoped_lock lock(m_mutex);
    // Scenarios are compared by these pointers, so one that is still held must stay.
    if (m_sized.size() >= m_sweepAt) {
        std::erase_if(m_sized, [](const auto& entry) { return entry.second.use_count() == 1; });
        m_sweepAt = std::max(kept, 2 * m_sized.size());
    }
    const std::tuple key(model.get(), engine, quant.name);
    if (const auto known = m_sized.find(key); known != m_sized.end())
        return known->second;
    return m_sized.emplace(key, sizeModel(model, engine, quant)).first->second;
}

} // namespace rigfit
