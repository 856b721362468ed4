#include "core/plan/ladder.h"

#include <algorithm>

namespace rigfit {

namespace {

Scenario firstThatRuns(const Scenario& scenario, const QuantNames& names, Sizer& sizer)
{
    for (const std::string_view name : names) {
        if (Scenario one = withQuantNamed(scenario, name, sizer); !scenario.engine().obstacleTo(one))
            return one;
    }
    return withQuantNamed(scenario, names.front(), sizer);
}

} // namespace

bool widensCheckpoint(const SizedModel& sized, Sizer& sizer)
{
    const ModelPtr& model = sized.model;
    if (model->container == Container::None)
        return false;
    // Formats differ in what they do with the token table and the output, so only the layers tell which is narrower.
    const SizedPtr stored = sizer(model, Engine::Generic, {Quant::Kind::Stored, model->format});
    return sized.layerSums.weights() > stored->layerSums.weights().scaled(1.02);
}

Ladder ladderFor(const Scenario& scenario, Sizer& sizer)
{
    const EngineModel& engine = scenario.engine();
    QuantAdvice advice = engine.quantAdvice(scenario.model());
    Ladder ladder{.start = firstThatRuns(scenario, advice.start, sizer),
                  .fourBits = std::move(advice.fourBits),
                  .underFourBits = std::move(advice.underFourBits)};
    for (const QuantNames& names : advice.above) {
        if (Scenario wider = firstThatRuns(scenario, names, sizer);
            wider.sized != ladder.start.sized && !engine.obstacleTo(wider) && !widensCheckpoint(*wider.sized, sizer))
            ladder.above.push_back(std::move(wider));
    }
    // A narrow checkpoint that the engine loads is its own starting point.
    const Quant own = loadableQuant(scenario.model(), scenario.engine());
    if (own.kind == Quant::Kind::Stored && ladder.above.empty() && !scenario.model().mxfp4Experts &&
        !engine.obstacleTo(withQuant(scenario, own, sizer)))
        ladder.start = withQuant(scenario, own, sizer);
    return ladder;
}

Scenario startOfLadder(const Scenario& scenario, Sizer& sizer)
{
    if (scenario.model().container != Container::None) // its own file may be the start
        return ladderFor(scenario, sizer).start;
    return firstThatRuns(scenario, scenario.engine().quantAdvice(scenario.model()).start, sizer);
}

} // namespace rigfit
