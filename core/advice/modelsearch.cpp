#include "core/advice/modelsearch.h"

#include "core/advice/modelfiles.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/engine/request.h"
#include "core/plan/userspeed.h"

#include <algorithm>

namespace rigfit {
namespace {

constexpr double leastBitsOfTier = 3;

/// Its token table and output may lift such a file's mean above 3 bits, so its name counts too.
bool isTwoBitFile(const SizedModel& sized)
{
    return sized.bitsPerWeight() < leastBitsOfTier || contains(sized.quant.name, "Q2_");
}

Outcome outcomeFor(const Scenario& base, const ModelPtr& model, Sizer& sizer, const std::optional<std::string>& quant)
{
    const Scenario scenario = withModel(base, model, sizer);
    if (quant)
        return Outcome(withQuant(scenario, quantNamed(*quant, *model, scenario.engine()), sizer));
    if (scenario.quant().kind != Quant::Kind::Stored || model->container != Container::Gguf)
        return inFileToDownload(scenario, sizer);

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
    auto found = madeInParallel(models.size(), [&](std::size_t index) -> std::optional<Outcome> {
        try {
            return outcomeFor(scenario, models[index], sizer, quant);
        } catch (const Error&) {
            return std::nullopt;
        }
    });
    std::vector<Outcome> outcomes;
    for (std::optional<Outcome>& outcome : found) {
        if (outcome && canRun(*outcome))
            outcomes.push_back(std::move(*outcome));
    }
    return outcomes;
}

std::vector<Shortfall> shortfallsOf(const Outcome& outcome)
{
    const Scenario& scenario = outcome.scenario;
    std::vector<Shortfall> shortfalls;
    if (outcome.plan.verdict() != Verdict::Fits || outcome.plan.standing == Standing::Queues)
        shortfalls.push_back(Shortfall::Memory);
    if (scenario.context > contextCap(scenario))
        shortfalls.push_back(Shortfall::Context);
    const auto waitsTooLong = [&] {
        return scenario.isGiven(demand::maxFirstToken) && isSlowToStart(scenario, outcome.service());
    };
    if (outcome.plan.runs() && (!isFastEnough(outcome) || waitsTooLong()))
        shortfalls.push_back(Shortfall::Speed);
    return shortfalls;
}

std::optional<int> rankedTier(const Outcome& outcome)
{
    const auto& strength = outcome.scenario.model().facts.strength;
    if (!strength)
        return std::nullopt;
    return strength->tier + (strength->isFirm ? 0 : 1) + (isTwoBitFile(*outcome.scenario.sized) ? 1 : 0);
}

ModelGate::ModelGate(const Scenario& today, std::span<const ModelPtr> models, Sizer& sizer)
    : m_today(today), m_sizer(sizer)
{
    const auto strengthOf = [](const ModelPtr& model) { return model->facts.strength.value_or(Strength()); };
    std::vector<ModelPtr> firm;
    std::ranges::copy_if(models, std::back_inserter(firm), [&](const ModelPtr& model) {
        return strengthOf(model).isFirm && (model->trainedContext.isZero() || model->trainedContext >= today.context);
    });
    std::ranges::stable_sort(firm, std::greater(), [&](const ModelPtr& model) { return strengthOf(model).index; });
    for (const ModelPtr& model : firm) {
        if (strengthOf(model).tier >= m_tierToday)
            break;
        if (const auto tier = usableTier(today, model, Strength::lastTier + 2))
            m_tierToday = std::min(m_tierToday, *tier);
        else
            m_stronger.push_back(model);
    }
    std::erase_if(m_stronger, [&](const ModelPtr& model) { return strengthOf(model).tier >= m_tierToday; });
}

std::vector<ModelPtr> ModelGate::openedBy(const Rig& other)
{
    Scenario scenario = withGpus(m_today, other.gpus);
    scenario.rig = other;
    std::vector<ModelPtr> opened;
    std::ranges::copy_if(m_stronger, std::back_inserter(opened),
                         [&](const ModelPtr& model) { return usableTier(scenario, model, m_tierToday).has_value(); });
    return opened;
}

/// The model's ranked tier, if it is usable there in a better one than `toBeat`.
std::optional<int> ModelGate::usableTier(const Scenario& scenario, const ModelPtr& model, int toBeat)
{
    const bool mayLoseATier = model->facts.strength.value_or(Strength()).tier + 1 < toBeat;
    if (!mayHold(scenario, *model, mayLoseATier ? leastAdvisedBits : leastBitsOfTier))
        return std::nullopt;
    const std::vector<Outcome> found = modelsFor(scenario, std::span(&model, 1), m_sizer);
    const auto tier = found.empty() || !shortfallsOf(found.front()).empty() ? std::nullopt : rankedTier(found.front());
    return tier < toBeat ? tier : std::nullopt;
}

} // namespace rigfit
