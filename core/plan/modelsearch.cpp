#include "core/plan/modelsearch.h"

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
    Scenario offloaded = scenario;
    offloaded.placement.automatic = scenario.engine() == Engine::LlamaCpp;
    if (asItIs.plan.verdict() == Verdict::Fits || plan(offloaded).verdict() != Verdict::Fits)
        return asItIs;
    return Outcome(offloaded);
}

} // namespace

std::vector<Outcome> modelsFor(const Scenario& scenario, std::span<const ModelPtr> models, Sizer& sizer,
                               const std::optional<std::string>& quant)
{
    std::vector<Outcome> outcomes;
    for (const ModelPtr& model : models) {
        try {
            if (Outcome outcome = outcomeFor(scenario, model, sizer, quant); !outcome.plan.obstacle)
                outcomes.push_back(std::move(outcome));
        } catch (const Error&) {
            continue;
        }
    }
    return outcomes;
}

} // namespace rigfit
