#pragma once

#include "core/base/problem.h"
#include "core/model/modelfacts.h"
#include "core/model/publishedfile.h"
#include "core/model/tensorlist.h"

#include <algorithm>
#include <functional>
#include <memory>
#include <span>

namespace rigfit {

struct Attention {
    Count heads = 0;
    Count kvHeads = 0;
    Count keyDim = 0;   ///< under MLA, the latent vector with its rotary part
    Count valueDim = 0; ///< 0 under MLA, which caches no values
    Tokens window;      ///< the sliding window or chunk; 0 when the layer attends to everything
    Count indexerDim = 0;
    Count indexerValueDim = 0; ///< values that an engine allocates beside the index keys, and never reads
    Tokens indexerPicks;       ///< tokens or pooled entries that sparse attention reads; 0 when it reads all
    /// So many tokens are pooled into each entry of a second cache, which reaches beyond the window and holds the index
    /// keys. 0 for a layer with one cache.
    Count compression = 0;
    bool sharesCache = false; ///< reads an earlier layer's cache, and owns none

    bool isLatent() const { return kvHeads > 0 && valueDim == 0; }
    bool operator==(const Attention&) const = default;
};

struct Layer {
    std::optional<Attention> attention;
    Count stateElements = 0;    ///< recurrent state of one sequence
    bool predictsAhead = false; ///< a next-token-prediction block: in the file, but loaded only for MTP
    TensorList tensors;

    bool hasExperts() const { return std::ranges::any_of(tensors, &Tensor::isRoutedExpert); }
    bool operator==(const Layer&) const = default;
};

/// An image encoder with its projection into the language model.
struct VisionTower {
    Bytes weights;
    Count width = 0;
    Count feedForwardWidth = 0;
    Count heads = 0;
    Count patches = 0; ///< of the image that llama.cpp reserves its buffer for
    bool estimated = true;
    std::string location; ///< of its mmproj file

    bool operator==(const VisionTower&) const = default;
};

/// What it takes to stretch the rotary embedding beyond the trained context.
struct Rope {
    Tokens stretchedFrom;   ///< the context before the model's own YaRN or linear scaling; 0 if it has none
    Tokens chatContext;     ///< what the config at `location` allows, where that is less than the trained context
    std::string parameters; ///< the config's rope_parameters, as JSON
    bool inTextConfig = false;

    bool operator==(const Rope&) const = default;
};

struct TypedShape {
    Count parameters = 0;
    Count activeParameters = 0;
    Count layers = 0;
    Count kvHeads = 0;
    Count headDim = 0;

    bool operator==(const TypedShape&) const = default;
};

enum class Container : std::uint8_t { None, Gguf, Safetensors };

/// What a checkpoint holds. No size depends on its name.
struct Model {
    std::string id; ///< in the catalogue or the user's library; empty for any other
    std::string name;
    std::string location; ///< where an engine finds it: a path or a Hub repository

    std::string family; ///< llama.cpp's name for the architecture
    Count hiddenSize = 0;
    Count vocabulary = 0;
    Tokens trainedContext; ///< 0 when the source does not say
    Count experts = 0;
    Count activeExperts = 0;
    Rope rope;
    std::vector<Tensor> tensors; ///< those outside the layers
    std::vector<Layer> layers;
    Count passes = 1; ///< times that a token runs through the layers, which keep a cache for each
    Count omittedPredictors =
        0; ///< next-token blocks that the checkpoint has, and that `layers` and the usual files lack
    std::optional<VisionTower> vision;
    std::optional<TypedShape> typed;

    std::string format = "BF16";           ///< the quant or number type that it was released in
    Container container = Container::None; ///< where the tensors' stored sizes are from, if they have any
    bool mxfp4Experts = false;             ///< released so; keepsMxfp4Experts() tells whether every mix keeps them
    bool ollamaDialect = false;            ///< a GGUF file that only Ollama loads, with `vision` inside it
    std::vector<Note> notes;

    // Only a model of the catalogue has these.
    ModelFacts facts;
    std::vector<PublishedFile> published;
    std::vector<std::shared_ptr<const Model>> copies; ///< pre-quantized checkpoints of it, each in its own repository
    std::string copyOf;                               ///< for such a copy, the id of its parent

    /// Under which lists show it.
    const std::string& listedId() const { return copyOf.empty() ? id : copyOf; }
    Count parameters() const;
    /// Those read for one token: without lookup tables and unused experts.
    Count activeParameters() const;
    Count loadedLayers() const;
    /// The token table serves as the output matrix.
    bool isTied() const;
    bool isExact() const;
    double activeExpertShare() const;

    bool operator==(const Model&) const = default;
};

using ModelPtr = std::shared_ptr<const Model>;

Count elementsIn(std::span<const Tensor> tensors);

/// A model known only by its headline figures. No active parameters means all of them.
Model typedModel(TypedShape shape);

/// Puts tensors in the order in which llama.cpp's quantizer meets them, and checks what every reader must ensure.
void finish(Model& model);

/// Layers that differ at most in their attention's shape, and so need be read only once.
struct LayerKind {
    const Layer* first;
    Count count = 0;

    bool includes(const Layer& layer) const
    {
        return layer.tensors.isSharedWith(first->tensors) && layer.stateElements == first->stateElements &&
               layer.predictsAhead == first->predictsAhead &&
               layer.attention.has_value() == first->attention.has_value();
    }
};

std::vector<LayerKind> layerKindsOf(const Model& model);

/// Calls `visit(tensor, layer)` in the quantizer's order. The layer is -1 for a tensor outside the layers.
template <typename Visit>
void forEachTensor(const Model& model, Visit visit)
{
    for (const Tensor& tensor : model.tensors)
        visit(tensor, Count{-1});
    for (Count layer = 0; layer < std::ssize(model.layers); ++layer) {
        for (const Tensor& tensor : model.layers[layer].tensors)
            visit(tensor, layer);
    }
}

/// Gives each tensor the stored size `sizeOf(tensor, layer)`, in the order of forEachTensor.
void storeSizes(Model& model, const std::function<Bytes(const Tensor&, Count)>& sizeOf);

} // namespace rigfit
