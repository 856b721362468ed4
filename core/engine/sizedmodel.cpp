#include "core/engine/sizedmodel.h"

#include "core/engine/enginemodel.h"
#include "core/engine/weights.h"
#include "core/formats/family.h"
#include "core/quant/published.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace rigfit {
namespace {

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
    const auto lastFirst = std::views::reverse(model.layers);
    const auto attending =
        std::ranges::find_if(lastFirst, [](const Layer& layer) { return layer.attention.has_value(); });
    if (attending != lastFirst.end())
        predictor.cache = predictorCacheLike(*attending);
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
    sizeWeights(sized);
    layOutCaches(sized);
    sized.layerSums = {sized.layers, sized.cacheKinds.size()};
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
        m_named.clear();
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

SizedPtr Sizer::named(const ModelPtr& model, const EngineModel& engine, std::string_view quant)
{
    const std::tuple key(model.get(), &engine, std::string(quant));
    std::unique_lock lock(m_mutex);
    if (SizedPtr known = m_named[key].lock())
        return known;
    lock.unlock();
    SizedPtr sized = (*this)(model, engine, quantNamed(quant, *model, engine));
    lock.lock();
    m_named[key] = sized;
    return sized;
}

} // namespace rigfit
