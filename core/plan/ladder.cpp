#include "core/plan/ladder.h"

#include "core/engine/obstacles.h"

#include <algorithm>

namespace rigfit {

namespace {

/// Formats differ in what they do with the token table and the output, so only the layers tell which is narrower.
Bytes layerBytes(const SizedModel& sized)
{
    Bytes total;
    for (const SizedLayer& layer : sized.layers)
        total += layer.dense.bytes + layer.experts.bytes;
    return total;
}

/// Whether it would only spend more bits on what the model's own file has already lost.
bool widensCheckpoint(const SizedModel& sized, Sizer& sizer)
{
    const ModelPtr& model = sized.model;
    if (model->container == Container::None)
        return false;
    return layerBytes(sized) >
           layerBytes(*sizer(model, Engine::Generic, {Quant::Kind::Stored, model->format})).scaled(1.02);
}

} // namespace

Ladder ladderFor(const Scenario& scenario, Sizer& sizer)
{
    const bool loadsCheckpoints = scenario.engine() == Engine::Vllm;
    const auto named = [&](std::string_view name) { return withQuantNamed(scenario, name, sizer); };
    if (scenario.model().mxfp4Experts)
        return {.start = named(loadsCheckpoints ? "MXFP4" : "MXFP4_MOE")};

    // Where a device lacks the usual formats, the next that it runs stands in.
    using Steps = std::vector<std::vector<std::string_view>>;
    const Steps steps = loadsCheckpoints ? Steps{{"FP8", "INT8"}, {"AWQ", "GPTQ", "INT8"}}
                                         : Steps{{"Q6_K", "Q8_0"}, {"Q5_K_M"}, {"Q4_K_M", "Q4_0"}};
    const auto firstThatRuns = [&](const std::vector<std::string_view>& names) {
        const auto name = std::ranges::find_if(names, [&](std::string_view one) { return !obstacleTo(named(one)); });
        return named(name == names.end() ? names.front() : *name);
    };
    Ladder ladder{.start = firstThatRuns(steps.back())};
    for (const auto& names : std::span(steps).first(steps.size() - 1)) {
        if (Scenario wider = firstThatRuns(names);
            wider.sized != ladder.start.sized && !obstacleTo(wider) && !widensCheckpoint(*wider.sized, sizer))
            ladder.above.push_back(std::move(wider));
    }
    // A narrow checkpoint that the engine loads is its own starting point.
    const Quant own = loadableQuant(scenario.model(), scenario.engine());
    if (own.kind == Quant::Kind::Stored && ladder.above.empty() && !obstacleTo(withQuant(scenario, own, sizer)))
        ladder.start = withQuant(scenario, own, sizer);
    if (!loadsCheckpoints) {
        ladder.fourBits = {"Q4_K_S", "IQ4_XS"};
        ladder.underFourBits = {"Q3_K_M", "IQ3_M", "IQ3_XS", "IQ3_XXS", "IQ2_M", "IQ2_XS", "IQ2_XXS"};
    }
    return ladder;
}

Scenario withQuantNamed(const Scenario& scenario, std::string_view name, Sizer& sizer)
{
    return withQuant(scenario, quantNamed(name, scenario.model(), scenario.engine()), sizer);
}

} // namespace rigfit
