#include "core/advice/modelsearch.h"

namespace rigfit {
namespace {

Outcome outcomeFor(const Scenario& base, const ModelPtr& model, Sizer& sizer, const std::optional<std::string>& quant)
{
    const Scenario scenario = withModel(base, model, sizer);
    if (quant)
        return Outcome(withQuant(scenario, quantNamed(*quant, *model, scenario.engine()), sizer));
    if (scenario.quant().kind != Quant::Kind::Stored || model->container != Container::Gguf)
        return recommend(scenario, sizer, Freedom::QuantAndPlacement).outcome;

    Outcome asItIs(scenario);
    const auto automatic =
        asItIs.plan.verdict() == Verdict::Fits ? std::nullopt : scenario.engine().placedAutomatically(scenario);
    auto offloaded = automatic ? ifItFits(*automatic) : std::nullopt;
    return offloaded ? std::move(*offloaded) : asItIs;
}

/// A plan that the user asks for gets its answer and a warning where the engine lacks the family. It is no advice.
bool canRun(const Outcome& outcome)
{
    return !outcome.plan.obstacle && !outcome.plan.has(Caveat::NotInMlx);
}

} // namespace

std::vector<Outcome> modelsFor(const Scenario& scenario, std::span<const ModelPtr> models, Sizer& sizer,
                               const std::optional<std::string>& quant)
{
    std::vector<Outcome> outcomes;
    for (const ModelPtr& model : models) {
        try {
            if (Outcome outcome = outcomeFor(scenario, model, sizer, quant); canRun(outcome))
                outcomes.push_back(std::move(outcome));
        } catch (const Error&) {
            continue;
        }
    }
    return outcomes;
}

} // namespace rigfit
