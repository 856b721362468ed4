#include "core/engine/weights.h"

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

namespace rigfit {
namespace {

/// How a quant sizes tensors.
struct TensorSizes {
    /// To be asked in the order of forEachTensor.
    std::function<Bytes(const Tensor&, Count)> of;
    /// Whether a tensor's size may differ between layers of one kind. If not, it is asked for once.
    std::function<bool(const Tensor&)> varies = [](const Tensor&) { return false; };
};

std::vector<Bytes> publishedTensorSizes(const Model& model, const Quant& quant)
{
    Quantizer quantizer(model, *plainMixOf(quant.name), familyNamed(model.family).quantizer);
    std::vector<Bytes> sizes;
    forEachTensor(model, [&](const Tensor& tensor, Count layer) { sizes.push_back(quantizer.sizeOf(tensor, layer)); });
    spreadOver(model, publishedBytes(quant, model, std::accumulate(sizes.begin(), sizes.end(), Bytes())), sizes);
    return sizes;
}

TensorSizes tensorSizes(const Model& model, const Quant& quant)
{
    switch (quant.kind) {
    case Quant::Kind::Mix: {
        Quantizer quantizer(model, *mixNamed(quant.name), familyNamed(model.family).quantizer);
        return {[quantizer](const Tensor& tensor, Count layer) mutable { return quantizer.sizeOf(tensor, layer); },
                [quantizer](const Tensor& tensor) { return quantizer.dependsOnPlace(tensor); }};
    }
    case Quant::Kind::Checkpoint:
        return {[&model, format = *checkpointQuantNamed(quant.name)](const Tensor& tensor, Count layer) {
            const double bits = format.bitsOf(tensor, model);
            const bool mixesState =
                layer >= 0 && model.layers[layer].stateElements > 0 && !tensor.name().starts_with("ffn_");
            return bytesAtWidth(tensor.elements(), mixesState ? std::max(bits, format.recurrentBits) : bits);
        }};
    case Quant::Kind::Uniform:
        return {[bits = quant.bits](const Tensor& tensor, Count) { return bytesAtWidth(tensor.elements(), bits); }};
    case Quant::Kind::Published:
        return {[sizes = publishedTensorSizes(model, quant), next = std::size_t{0}](const Tensor&, Count) mutable {
                    return sizes[next++];
                },
                [](const Tensor&) { return true; }};
    case Quant::Kind::Stored: break;
    }
    return {[](const Tensor& tensor, Count) { return *tensor.stored; }};
}

WeightGroup groupOf(const Tensor& tensor, Bytes bytes, double readShare)
{
    return {bytes, bytes, bytes.real() * readShare, real(tensor.elements()) * readShare};
}

void addOuterTensor(SizedModel& sized, const Tensor& tensor, Bytes bytes)
{
    const WeightGroup group = groupOf(tensor, bytes, 1);
    sized.file += bytes;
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

/// Some or all of one layer's tensors.
struct LayerWeights {
    Bytes file;
    WeightGroup dense;
    WeightGroup experts;
    Bytes denseForMtp;
    Bytes expertsForMtp;

    void add(const SizedModel& sized, const Layer& layer, const Tensor& tensor, Bytes bytes)
    {
        const Model& model = *sized.model;
        const double reads = layer.predictsAhead ? 0 : real(model.passes);
        file += bytes;
        if (layer.predictsAhead && !sized.engine->alwaysLoads(model, tensor))
            (tensor.isRoutedExpert() ? expertsForMtp : denseForMtp) += bytes;
        else if (tensor.isRoutedExpert())
            experts += groupOf(tensor, bytes, reads * model.activeExpertShare());
        else
            dense += groupOf(tensor, bytes, reads);
    }
};

/// What all layers of a kind have alike, and the tensors that each must size for itself.
struct KindWeights {
    LayerKind kind;
    LayerWeights alike;
    std::vector<const Tensor*> varying;
};

KindWeights weightsOfKind(const SizedModel& sized, const LayerKind& kind, const TensorSizes& sizes)
{
    KindWeights weights{kind};
    weights.varying.reserve(kind.first->tensors.size());
    for (const Tensor& tensor : kind.first->tensors) {
        if (sizes.varies(tensor))
            weights.varying.push_back(&tensor);
        else
            weights.alike.add(sized, *kind.first, tensor, sizes.of(tensor, kind.first - sized.model->layers.data()));
    }
    return weights;
}

void sizeTensors(SizedModel& sized)
{
    const Model& model = *sized.model;
    const TensorSizes sizes = tensorSizes(model, sized.quant);
    for (const Tensor& tensor : model.tensors)
        addOuterTensor(sized, tensor, sizes.of(tensor, -1));
    std::vector<KindWeights> kinds;
    for (const LayerKind& kind : layerKindsOf(model))
        kinds.push_back(weightsOfKind(sized, kind, sizes));
    for (Count index = 0; index < std::ssize(model.layers); ++index) {
        const Layer& layer = model.layers[index];
        const auto known =
            std::ranges::find_if(kinds, [&](const KindWeights& one) { return one.kind.includes(layer); });
        LayerWeights weights = known->alike;
        for (const Tensor* tensor : known->varying)
            weights.add(sized, layer, *tensor, sizes.of(*tensor, index));
        sized.file += weights.file;
        sized.layers[index].dense += weights.dense;
        sized.layers[index].experts += weights.experts;
        sized.predictor.dense += weights.denseForMtp;
        sized.predictor.experts += weights.expertsForMtp;
    }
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

} // namespace

void sizeWeights(SizedModel& sized)
{
    sized.layers.resize(sized.model->layers.size());
    if (sized.model->typed)
        sizeTyped(sized);
    else
        sizeTensors(sized);
}

} // namespace rigfit
