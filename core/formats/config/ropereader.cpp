#include "core/formats/config/ropereader.h"

#include "core/base/limits.h"

#include <nlohmann/json.hpp>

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

} // namespace rigfit::config
