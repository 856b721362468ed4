#include "core/model/model.h"

#include "core/base/limits.h"

#include <algorithm>
#include <span>

namespace rigfit {
namespace {

/// A tensor is stored under its name, which must therefore be text, and its own.
void checkNames(std::span<const Tensor> sorted)
{
    const auto isPrintable = [](char letter) { return letter >= ' ' && letter <= '~'; };
    auto bad = std::ranges::adjacent_find(sorted, {}, &Tensor::name);
    if (bad == sorted.end())
        bad = std::ranges::find_if(
            sorted, [&](const Tensor& tensor) { return !std::ranges::all_of(tensor.name(), isPrintable); });
    if (bad != sorted.end())
        throw Error(Fault::HeaderDamaged, {bad->name()});
}

void shareEqualTensors(std::vector<Layer>& layers)
{
    std::vector<TensorList> distinct;
    for (Layer& layer : layers) {
        auto equal =
            std::ranges::find_if(distinct, [&](const TensorList& one) { return one.isSharedWith(layer.tensors); });
        if (equal == distinct.end())
            equal = std::ranges::find(distinct, layer.tensors);
        if (equal == distinct.end())
            distinct.push_back(layer.tensors);
        else
            layer.tensors = *equal;
    }
}

} // namespace

Count elementsIn(std::span<const Tensor> tensors)
{
    Count total = 0;
    for (const Tensor& tensor : tensors)
        total = checkedSum(total, tensor.elements());
    return total;
}

Count Model::parameters() const
{
    if (typed)
        return typed->parameters;
    Count total = elementsIn(tensors);
    for (const LayerKind& kind : layerKindsOf(*this))
        total = checkedSum(total, checkedProduct(elementsIn(kind.first->tensors), kind.count));
    return total;
}

Count Model::activeParameters() const
{
    if (typed)
        return typed->activeParameters;
    double active = isTied() ? real(hiddenSize) * real(vocabulary) : 0;
    const auto add = [&](std::span<const Tensor> some, Count times) {
        for (const Tensor& tensor : some) {
            if (tensor.role() != Role::LookupTable)
                active += real(times) * real(tensor.elements()) * (tensor.isRoutedExpert() ? activeExpertShare() : 1);
        }
    };
    add(tensors, 1);
    for (const LayerKind& kind : layerKindsOf(*this))
        add(kind.first->tensors, kind.first->predictsAhead ? 0 : kind.count);
    return std::llround(active);
}

Count Model::loadedLayers() const
{
    return std::ranges::count(layers, false, &Layer::predictsAhead);
}

bool Model::isTied() const
{
    return !typed && std::ranges::count(tensors, Role::Output, &Tensor::role) == 0;
}

bool Model::isExact() const
{
    using enum Caveat;
    constexpr std::array doubts{TypedIn, UnfamiliarArchitecture, UnfamiliarTensors, UnexplainedParts,
                                ParametersDisagree};
    return std::ranges::find_first_of(notes, doubts, {}, &Note::code) == notes.end();
}

double Model::activeExpertShare() const
{
    return experts > 0 ? real(activeExperts) / real(experts) : 1;
}

Model typedModel(TypedShape shape)
{
    inRange(Input{"parameters"}, shape.parameters, Count{1000}, limits::parameters);
    if (shape.activeParameters == 0)
        shape.activeParameters = shape.parameters;
    inRange(Input{"active_parameters"}, shape.activeParameters, Count{1000}, shape.parameters);
    inRange(Input{"layers"}, shape.layers, Count{1}, limits::layers);
    inRange(Input{"kv_heads"}, shape.kvHeads, Count{1}, limits::heads);
    inRange(Input{"head_dim"}, shape.headDim, Count{1}, limits::headSize);

    // Query heads size nothing here. They enter the expected speed, with the commonest ratio to KV heads.
    constexpr Count queriesPerKvHead = 4;
    Layer layer;
    layer.attention = Attention{.heads = queriesPerKvHead * shape.kvHeads,
                                .kvHeads = shape.kvHeads,
                                .keyDim = shape.headDim,
                                .valueDim = shape.headDim};
    Model model;
    model.typed = shape;
    model.layers.assign(shape.layers, layer);
    model.notes.push_back({Caveat::TypedIn});
    return model;
}

void finish(Model& model)
{
    inRange("layers", model.loadedLayers(), Count{1}, limits::layers);
    inRange("passes", model.passes, Count{1}, limits::layers / std::ssize(model.layers));
    shareEqualTensors(model.layers);
    inRange("parameters", model.parameters(), Count{1}, limits::parameters);
    inRange("active parameters", model.activeParameters(), Count{1}, limits::parameters);
    std::ranges::sort(model.tensors, {}, &Tensor::name);
    checkNames(model.tensors);
    for (const LayerKind& kind : layerKindsOf(model)) {
        const TensorList unsorted = kind.first->tensors;
        TensorList sorted = unsorted;
        if (!std::ranges::is_sorted(sorted, {}, &Tensor::name))
            std::ranges::sort(sorted.edit(), {}, &Tensor::name);
        checkNames(sorted);
        for (Layer& layer : model.layers) {
            if (layer.tensors.isSharedWith(unsorted))
                layer.tensors = sorted;
        }
    }
}

std::vector<LayerKind> layerKindsOf(const Model& model)
{
    std::vector<LayerKind> kinds;
    for (const Layer& layer : model.layers) {
        const auto kind = std::ranges::find_if(kinds, [&](const LayerKind& one) { return one.includes(layer); });
        ++(kind == kinds.end() ? kinds.emplace_back(LayerKind{&layer}) : *kind).count;
    }
    return kinds;
}

void storeSizes(Model& model, const std::function<Bytes(const Tensor&, Count)>& sizeOf)
{
    for (Tensor& tensor : model.tensors)
        tensor.stored = sizeOf(tensor, -1);
    for (Count layer = 0; layer < std::ssize(model.layers); ++layer) {
        for (Tensor& tensor : model.layers[layer].tensors.edit())
            tensor.stored = sizeOf(tensor, layer);
    }
    shareEqualTensors(model.layers);
}

} // namespace rigfit
