#include "core/formats/config/modelbuilder.h"

#include "core/base/limits.h"
#include "core/formats/config/ropereader.h"
#include "core/formats/layerbuilder.h"

#include <algorithm>

namespace rigfit::config {

namespace {

Count layerCountOf(const Fields& config)
{
    const Fields::Keys keys{"num_hidden_layers", "num_layers", "n_layer", "n_layers"};
    if (config.has(keys) || !config.has("layers_block_type"))
        return config.count(keys, limits::layers);
    return inRange("layers_block_type", Count{std::ssize(config.texts("layers_block_type"))}, Count{1}, limits::layers);
}

} // namespace

Model buildModel(const Fields& config, const ConfigReader& reader, bool tied)
{
    Model model;
    const Count layers = layerCountOf(config);
    model.hiddenSize = config.count({"hidden_size", "n_embd", "d_model"}, limits::width);
    model.vocabulary = config.count({"vocab_size", "padded_vocab_size"}, limits::vocabulary);
    model.trainedContext =
        Tokens(config.countOr({"max_position_embeddings", "seq_length", "model_max_length", "n_positions"},
                              limits::trainedContext.count(), 0));
    model.experts = config.countOr(expertCountKeys, limits::experts, 0);
    if (model.experts > 0) {
        const Fields::Keys keys{"num_experts_per_tok", "num_experts_per_token", "top_k_experts", "moe_topk", "moe_k",
                                "moe_top_k",           "experts_per_token"};
        model.activeExperts = config.countForLayer(keys, model.experts, 0, 0);
        if (model.activeExperts == 0)
            model.activeExperts = config.count(keys, model.experts);
    }

    for (Count index = 0; index < layers; ++index) {
        LayerBuilder layer(config, model, index);
        reader.buildLayer(layer);
        model.layers.push_back(layer.take());
    }
    model.tensors.emplace_back("token_embd.weight", Shape{model.hiddenSize, model.vocabulary, 1});
    model.tensors.emplace_back("output_norm.weight", Shape{model.hiddenSize, 1, 1});
    if (!tied)
        model.tensors.emplace_back("output.weight", Shape{model.hiddenSize, model.vocabulary, 1});
    addRopeFactors(config, model);
    if (reader.complete)
        reader.complete(config, model);
    if (const Layer& last = model.layers.back(); !last.predictsAhead || last.tensors.empty())
        model.omittedPredictors =
            config.countOr({"num_nextn_predict_layers", "mtp_num_hidden_layers"}, limits::predictors, 0);
    return model;
}

} // namespace rigfit::config
