#include "core/formats/config/ropereader.h"

#include "core/base/limits.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace rigfit::config {

void readRope(const Fields& config, Model& model)
{
    const auto scaling = config.optionalObject({"rope_scaling", "rope_parameters"});
    Json parameters = scaling ? scaling->json() : Json::object();
    for (const char* key : {"long_factor", "short_factor", "rope_type", "type"})
        parameters.erase(key);
    const bool byLayer = config.json().value("rope_theta", Json()).is_array();
    if (const auto theta = byLayer ? std::nullopt : config.optionalNumber("rope_theta", 0, 1e30);
        theta && !parameters.contains("full_attention"))
        parameters.emplace("rope_theta", *theta);
    if (!parameters.empty())
        model.rope.parameters = printJson(parameters, -1);
    if (!scaling)
        return;

    const Fields full = scaling->optionalObject("full_attention").value_or(*scaling);
    const std::string type = full.text({"rope_type", "type"});
    if (type != "yarn" && type != "linear")
        return;
    const double factor = std::max(full.optionalNumber("factor", 0, 1e9).value_or(1), 1.0);
    model.rope.stretchedFrom = Tokens(full.countOr("original_max_position_embeddings", limits::trainedContext.count(),
                                                   model.trainedContext.scaled(1 / factor).count()));
}

void addRopeFactors(const Fields& config, Model& model)
{
    const auto rope = config.optionalObject({"rope_scaling", "rope_parameters"});
    const auto attending =
        std::ranges::find_if(model.layers, [](const Layer& layer) { return layer.attention.has_value(); });
    if (!rope || attending == model.layers.end())
        return;
    if (rope->text({"rope_type", "type"}) == "llama3")
        model.tensors.emplace_back("rope_freqs.weight", Shape{divideRoundingUp(attending->attention->keyDim, 2), 1, 1});
    if (const Count factors = std::ssize(rope->numbers("long_factor", 0, 1e9)); factors > 0) {
        model.tensors.emplace_back("rope_factors_long.weight", Shape{factors, 1, 1});
        model.tensors.emplace_back("rope_factors_short.weight", Shape{factors, 1, 1});
    }
}

} // namespace rigfit::config
