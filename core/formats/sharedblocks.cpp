#include "core/formats/sharedblocks.h"

#include "core/base/limits.h"

namespace rigfit::config {

void expertsOrDense(LayerBuilder& layer, bool hasExperts, const ExpertStyle& style)
{
    layer.norms({"attn_norm", "ffn_norm"});
    if (hasExperts && layer.model().experts > 0)
        layer.experts(style);
    else
        layer.feedForward(layer.denseWidth());
}

Count sharedExpertsWidth(const LayerBuilder& layer)
{
    const Count count = layer.config().countForLayer(
        {"n_shared_experts", "num_shared_experts", "moe_num_shared_experts", "num_shared_expert"}, limits::experts,
        layer.index(), 0);
    return count == 0 ? 0 : count * layer.expertWidth();
}

Count periodOf(const Fields& config, const char* key)
{
    return config.has(key) ? config.count(key, limits::layers) : 1;
}

void deepSeekExperts(LayerBuilder& layer, bool routerBias)
{
    const Fields& config = layer.config();
    const bool hasExperts = layer.index() >= config.countOr("first_k_dense_replace", limits::layers, 0) &&
                            layer.index() % periodOf(config, "moe_layer_freq") == 0;
    expertsOrDense(layer, hasExperts, {.sharedWidth = sharedExpertsWidth(layer), .routerBias = routerBias});
}

void addPredictionBlocks(const Fields& config, Model& model, Count blocks, void (*build)(LayerBuilder&))
{
    for (Count block = 0; block < blocks; ++block) {
        LayerBuilder layer(config, model, std::ssize(model.layers));
        build(layer);
        layer.predictAhead();
        model.layers.push_back(layer.take());
    }
}

Count predictionBlocks(const Fields& config)
{
    return config.countOr("num_nextn_predict_layers", limits::predictors, 0);
}

} // namespace rigfit::config
