#include "core/formats/gguf/layermemory.h"

#include "core/base/limits.h"
#include "core/formats/family.h"
#include "core/formats/gguf/tensorshapes.h"
#include "core/formats/recurrentstate.h"

#include <algorithm>

namespace rigfit {
namespace {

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

} // namespace

bool hasTensor(const Layer& layer, std::string_view prefix)
{
    return std::ranges::any_of(layer.tensors, [&](const Tensor& tensor) { return tensor.name().starts_with(prefix); });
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

} // namespace rigfit
