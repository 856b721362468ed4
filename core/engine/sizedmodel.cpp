#include "core/engine/sizedmodel.h"

#include "core/engine/enginemodel.h"
#include "core/engine/publishedquants.h"
#include "core/formats/config/configreader.h"
#include "core/formats/family.h"
#include "core/quant/checkpointquant.h"
#include "core/quant/published.h"
#include "core/quant/quantizer.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace rigfit {
namespace {

using TensorSize = std::function<Bytes(const Tensor&, Count)>;

std::vector<Bytes> publishedTensorSizes(const Model& model, const Quant& quant)
{
    Quantizer quantizer(model, *plainMixOf(quant.name), familyNamed(model.family).quantizer);
    std::vector<Bytes> sizes;
    forEachTensor(model, [&](const Tensor& tensor, Count layer) { sizes.push_back(quantizer.sizeOf(tensor, layer)); });
    spreadOver(model, publishedBytes(quant, model, std::accumulate(sizes.begin(), sizes.end(), Bytes())), sizes);
    return sizes;
}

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
    case Quant::Kind::Published:
        return [sizes = publishedTensorSizes(model, quant), next = std::size_t{0}](const Tensor&, Count) mutable {
            return sizes[next++];
        };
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

void addLayerTensor(SizedModel& sized, const Tensor& tensor, Count layer, Bytes bytes)
{
    const Model& model = *sized.model;
    const bool idle = model.layers[layer].predictsAhead;
    const double reads = idle ? 0 : real(model.passes);
    if (idle && !sized.engine->alwaysLoads(model, tensor))
        (tensor.isRoutedExpert() ? sized.predictor.experts : sized.predictor.dense) += bytes;
    else if (tensor.isRoutedExpert())
        sized.layers[layer].experts += groupOf(tensor, bytes, reads * model.activeExpertShare());
    else
        sized.layers[layer].dense += groupOf(tensor, bytes, reads);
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
        else
            addLayerTensor(sized, tensor, layer, bytes);
    });
}

/// A typed-in model has no tensors to run a recipe on, so it borrows the result for Llama 3.1 8B.
double bitsOfMix(const Quant& mix)
{
    const auto reference = std::make_shared<const Model>(readConfig(
        R"({"model_type": "llama", "num_hidden_layers": 32, "hidden_size": 4096, "intermediate_size": 14336,
            "num_attention_heads": 32, "num_key_value_heads": 8, "vocab_size": 128256})"));
    SizedModel sized{.model = reference, .quant = mix, .parameters = reference->parameters()};
    sized.layers.resize(reference->layers.size());
    sizeTensors(sized);
    return sized.bitsPerWeight();
}

void sizeTyped(SizedModel& sized)
{
    const TypedShape& shape = *sized.model->typed;
    const bool isRecipe = sized.quant.kind == Quant::Kind::Mix || sized.quant.kind == Quant::Kind::Published;
    const double bits = isRecipe ? bitsOfMix(sized.quant) : sized.quant.bits;
    sized.file = bytesAtWidth(shape.parameters, bits);
    const double readParameters = real(shape.activeParameters) / real(shape.layers);
    for (Count index = 0; index < shape.layers; ++index) {
        const Bytes share = sized.file * (index + 1) / shape.layers - sized.file * index / shape.layers;
        sized.layers[index].dense = {
            .bytes = share, .readBytes = readParameters * bits / 8, .readParameters = readParameters};
    }
}

Count indexerHeadsOf(const Layer& layer)
{
    for (const Tensor& tensor : layer.tensors) {
        if (tensor.name() == "indexer.proj.weight")
            return tensor.shape()[1];
        if (tensor.name() == "indexer.q_proj.weight" && layer.attention)
            return tensor.shape()[1] / std::max<Count>(layer.attention->indexerDim, 1);
    }
    return 0;
}

/// Where layers pool their older tokens, a next-token block keeps only the window.
CacheKind predictorCacheLike(const Layer& layer)
{
    const Attention& shape = *layer.attention;
    if (shape.compression == 0)
        return CacheKind(shape, indexerHeadsOf(layer));
    return CacheKind({.heads = shape.heads, .kvHeads = shape.kvHeads, .keyDim = shape.keyDim, .window = shape.window});
}

void layOutCaches(SizedModel& sized)
{
    const Model& model = *sized.model;
    const std::vector<std::optional<Attention>> shapes = sized.engine->cachesOf(model);
    sized.layers.resize(shapes.size());
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        const Layer& layer = model.layers[index % model.layers.size()];
        SizedLayer& result = sized.layers[index];
        result.runs = model.passes * std::ssize(model.layers) / std::ssize(shapes);
        result.loaded = !layer.predictsAhead;
        result.state = result.loaded ? bytesOf(BlockType::F32, layer.stateElements) * result.runs : Bytes();
        if (!shapes[index])
            continue;
        const CacheKind kind(*shapes[index], shapes[index]->indexerDim > 0 ? indexerHeadsOf(layer) : 0);
        result.cacheKind = std::ranges::find(sized.cacheKinds, kind) - sized.cacheKinds.begin();
        if (result.cacheKind == sized.cacheKinds.size())
            sized.cacheKinds.push_back(kind);
    }
}

/// A block that the file lacks is sized as the last layer, with a matrix that joins two hidden states.
void completePredictor(SizedModel& sized)
{
    const Model& model = *sized.model;
    Predictor& predictor = sized.predictor;
    const Count last = model.loadedLayers() - 1;
    predictor.isInFile = !predictor.weights().isZero();
    predictor.blocks = predictor.isInFile ? std::ssize(model.layers) - model.loadedLayers() : model.omittedPredictors;
    if (predictor.blocks == 0 || last < 0)
        return;
    if (!predictor.isInFile) {
        const Bytes join = bytesAtWidth(checkedProduct(2 * model.hiddenSize, model.hiddenSize), sized.bitsPerWeight());
        predictor.dense = (sized.layers[last].dense.bytes + join) * predictor.blocks;
        predictor.experts = sized.layers[last].experts.bytes * predictor.blocks;
    }
    for (const Layer& layer : model.layers) {
        if (layer.attention)
            predictor.cache = predictorCacheLike(layer);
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

/// Inputs for each layer, several residual streams, or the outputs of earlier blocks. Each is copied as it is used.
Count carriedValuesOf(const Model& model)
{
    constexpr Count residualBlocks = 10; // Kimi K3's eight, the embedding and the running sum; no tensor tells it
    for (const Tensor& tensor : model.tensors) {
        if (tensor.name() == "per_layer_token_embd.weight" || tensor.name() == "output_hc_fn.weight")
            return 2 * tensor.rowLength();
        if (tensor.name() == "output_res_score.weight")
            return residualBlocks * model.hiddenSize;
    }
    return 0;
}

void addWidthsOf(const Layer& layer, const Model& model, Activations& widths)
{
    const auto widen = [](Count& widest, Count width) { widest = std::max(widest, width); };
    Count up = 0;
    Count down = 0;
    for (const Tensor& tensor : layer.tensors) {
        const std::string& name = tensor.name();
        if (tensor.role() == Role::Down) {
            down = checkedSum(down, tensor.elements());
            widen(tensor.isRoutedExpert() ? widths.routed : widths.feedForward,
                  checkedProduct(tensor.isRoutedExpert() ? model.activeExperts : 1, tensor.rowLength()));
        }
        if (tensor.role() == Role::Up || tensor.role() == Role::Gate)
            up = checkedSum(up, tensor.elements());
        if (tensor.role() == Role::Down && tensor.isRoutedExpert())
            widen(widths.expertOutputs, checkedProduct(model.activeExperts, tensor.shape()[1]));
        if (name == "ffn_down_shexp.weight")
            widen(widths.shared, tensor.rowLength());
        if (name == "ssm_out.weight" || (name == "attn_output.weight" && !layer.attention))
            widen(widths.recurrent, tensor.rowLength());
    }
    // The gate may be a matrix of its own, or half of the up projection.
    widths.gated = widths.gated || up > down;
}

bool haveOneShape(const Layer& one, const Layer& other)
{
    return one.stateElements == other.stateElements && one.attention.has_value() == other.attention.has_value() &&
           std::ranges::equal(one.tensors, other.tensors, [](const Tensor& left, const Tensor& right) {
               return left.elements() == right.elements() && left.rowLength() == right.rowLength() &&
                      left.role() == right.role() && left.name().size() == right.name().size();
           });
}

Activations activationsOf(const Model& model)
{
    Activations widths{.hidden = model.hiddenSize, .carried = carriedValuesOf(model)};
    std::pair<bool, bool> lastKind;
    int changes = 0;
    constexpr std::size_t usualKinds = 6;
    std::vector<const Layer*> seen; // most layers repeat an earlier one, and reading names is slow
    for (const Layer& layer : model.layers) {
        if (layer.attention)
            widths.queries = std::max(widths.queries, layer.attention->heads * layer.attention->keyDim);
        if (std::ranges::none_of(seen, [&](const Layer* other) { return haveOneShape(layer, *other); })) {
            addWidthsOf(layer, model, widths);
            widths.convolutionState = std::max(widths.convolutionState, convolutionStateOf(layer));
            if (seen.size() < usualKinds)
                seen.push_back(&layer);
        }
        const std::pair kind(layer.stateElements > 0, std::ranges::any_of(layer.tensors, &Tensor::isRoutedExpert));
        changes += std::exchange(lastKind, kind) == kind ? 0 : 1;
    }
    constexpr int changesOfPlainModel = 3; // as from leading dense layers to experts, and to a prediction block
    widths.alternatingLayers = changes > changesOfPlainModel;
    return widths;
}

/// Towers and checkpoint formats matter only to an engine that loads the checkpoint as it is.
bool concerns(const Note& note, const EngineModel& engine)
{
    const bool aboutCheckpoint = note.code == Caveat::TowerNotCounted || note.code == Caveat::UnknownCheckpointFormat ||
                                 note.code == Caveat::CheckpointAsksForFp8Cache;
    return !aboutCheckpoint || engine.traits().loadsCheckpoints;
}

} // namespace

bool SizedModel::hasExactWeights() const
{
    if (quant.kind == Quant::Kind::Stored)
        return model->container == Container::Gguf;
    return exact && quant.kind != Quant::Kind::Checkpoint && quant.kind != Quant::Kind::Published;
}

WeightsBasis SizedModel::basis() const
{
    if (quant.kind != Quant::Kind::Published)
        return quant.kind == Quant::Kind::Stored ? WeightsBasis::File : WeightsBasis::Computed;
    if (quant.file && quant.file->isListed())
        return WeightsBasis::Published;
    return mixNamed(quant.name) ? WeightsBasis::Computed : WeightsBasis::Estimated;
}

Tokens SizedModel::trainedContext() const
{
    return quant.file && !quant.file->context.isZero() ? quant.file->context : model->trainedContext;
}

Count cachesOfKind(const SizedModel& sized, std::size_t kind)
{
    Count caches = 0;
    for (const SizedLayer& layer : sized.layers)
        caches += layer.cacheKind == kind ? layer.runs : 0;
    return caches;
}

bool dividesHeads(const SizedModel& sized, Count shards)
{
    return std::ranges::all_of(sized.cacheKinds, [&](const CacheKind& kind) { return kind.dividesAmong(shards); });
}

SizedPtr sizeModel(const ModelPtr& model, const EngineModel& engine, const Quant& quant)
{
    // A copy has the model's shape, with its own bytes and notes.
    SizedModel sized{.model = quant.copy ? quant.copy : model, .engine = &engine, .quant = quant};
    sized.parameters = model->parameters();
    sized.activeParameters = model->activeParameters();
    sized.exact = model->isExact();
    sized.activations = activationsOf(*model);
    std::ranges::copy_if(sized.model->notes, std::back_inserter(sized.notes),
                         [&](const Note& note) { return concerns(note, engine); });
    sized.layers.resize(model->layers.size());
    if (model->typed)
        sizeTyped(sized);
    else
        sizeTensors(sized);
    layOutCaches(sized);
    completePredictor(sized);
    if (engine.traits().loadsCheckpoints && model->vision)
        sized.tower = model->vision->weights;
    engine.addModelNotes(sized);
    if (quant.kind == Quant::Kind::Mix && familyNamed(model->family).llamaCpp.ownRecipes) {
        sized.exact = false;
        sized.notes.push_back({Caveat::ApproximateRecipe, {model->family}});
    }
    if (quant.kind == Quant::Kind::Checkpoint && quant.name == "NVFP4")
        sized.notes.push_back({Caveat::Nvfp4RecipesDiffer});
    if (quant.kind == Quant::Kind::Published && sized.basis() != WeightsBasis::Published)
        sized.notes.push_back({Caveat::FileNotListed, {quant.spec(), std::string(plainMixOf(quant.name)->name)}});
    sized.model = model;
    return std::make_shared<const SizedModel>(std::move(sized));
}

SizedPtr Sizer::operator()(const ModelPtr& model, const EngineModel& engine, const Quant& quant)
{
    std::unique_lock lock(m_mutex);
    // Scenarios are compared by these pointers, so one that is still held must stay.
    if (m_sized.size() >= m_sweepAt) {
        std::erase_if(m_sized, [](const auto& entry) { return entry.second.use_count() == 1; });
        m_sweepAt = std::max(kept, 2 * m_sized.size());
    }
    const std::tuple key(model.get(), &engine, quant.spec(), quant.file ? quant.file->size : Bytes());
    if (const auto known = m_sized.find(key); known != m_sized.end())
        return known->second;
    lock.unlock(); // if another thread sizes the same meanwhile, the first to finish is kept
    SizedPtr sized = sizeModel(model, engine, quant);
    lock.lock();
    return m_sized.emplace(key, std::move(sized)).first->second;
}

} // namespace rigfit
