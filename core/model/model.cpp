#include "core/model/model.h"

#include "core/base/limits.h"

#include <algorithm>

namespace rigfit {
namespace {

/// A tensor is stored under its name, which must therefore be text, and its own.
void sortByName(std::vector<Tensor>& tensors)
{
    if (!std::ranges::is_sorted(tensors, {}, &Tensor::name))
        std::ranges::sort(tensors, {}, &Tensor::name);
    const auto isPrintable = [](char letter) { return letter >= ' ' && letter <= '~'; };
    auto bad = std::ranges::adjacent_find(tensors, {}, &Tensor::name);
    if (bad == tensors.end())
        bad = std::ranges::find_if(
            tensors, [&](const Tensor& tensor) { return !std::ranges::all_of(tensor.name(), isPrintable); });
    if (bad != tensors.end())
        throw Error(Fault::HeaderDamaged, {bad->name()});
}

} // namespace

Count Model::parameters() const
{
    Count total = 0;
    forEachTensor(*this, [&](const Tensor& tensor, Count) { total = checkedSum(total, tensor.elements()); });
    return typed ? typed->parameters : total;
}

Count Model::activeParameters() const
{
    if (typed)
        return typed->activeParameters;
    double active = isTied() ? real(hiddenSize) * real(vocabulary) : 0;
    forEachTensor(*this, [&](const Tensor& tensor, Count layer) {
        if (tensor.role() != Role::LookupTable && (layer < 0 || !layers[layer].predictsAhead))
            active += real(tensor.elements()) * (tensor.isRoutedExpert() ? activeExpertShare() : 1);
    });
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
    inRange("parameters", model.parameters(), Count{1}, limits::parameters);
    inRange("active parameters", model.activeParameters(), Count{1}, limits::parameters);
    sortByName(model.tensors);
    for (Layer& layer : model.layers)
        sortByName(layer.tensors);
}

} // namespace rigfit
