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
