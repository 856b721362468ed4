#include "core/engine/yarn.h"

#include "core/base/fields.h"
#include "core/base/limits.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace rigfit {

namespace {

Yarn stretching(Tokens original, Tokens context)
{
    return {original, std::ceil(100 * context.real() / original.real()) / 100};
}

} // namespace

std::optional<Yarn> yarnFor(const Scenario& scenario)
{
    const Rope& rope = scenario.model().rope;
    const bool isOtherRevision = scenario.trainedContext() != scenario.model().trainedContext;
    const Tokens allowed = rope.chatContext.isZero() || isOtherRevision ? scenario.trainedContext() : rope.chatContext;
    if (allowed.isZero() || scenario.context <= allowed)
        return std::nullopt;
    return stretching(rope.stretchedFrom.isZero() ? allowed : rope.stretchedFrom, scenario.context);
}

std::string yarnOverrides(const Scenario& scenario)
{
    const Rope& rope = scenario.model().rope;
    Json parameters = rope.parameters.empty() ? Json::object() : Json::parse(rope.parameters);
    Json& full = Fields(parameters).optionalObject("full_attention") ? parameters["full_attention"] : parameters;
    // YaRN takes the place of any other scaling, such as Llama 3's, and so starts from where that did.
    const Count scaledFrom =
        Fields(full).countOr("original_max_position_embeddings", limits::trainedContext.count(), 0);
    const Yarn yarn = scaledFrom > 0 ? stretching(Tokens(scaledFrom), scenario.context) : *yarnFor(scenario);
    for (const char* stale : {"attention_factor", "high_freq_factor", "low_freq_factor"})
        full.erase(stale);
    full.update(
        {{"rope_type", "yarn"}, {"factor", yarn.factor}, {"original_max_position_embeddings", yarn.original.count()}});
    const Json overrides{{"rope_parameters", parameters}};
    return printJson(rope.inTextConfig ? Json{{"text_config", overrides}} : overrides, -1);
}

} // namespace rigfit
