#include "core/plan/advice.h"

#include "core/base/limits.h"

#include <algorithm>

namespace rigfit {
namespace {

using QuantNames = std::vector<std::string_view>;

/// The quants worth advising, best first within each step.
struct Ladder {
    QuantNames above;
    std::string_view start;
    QuantNames fourBits;
    QuantNames underFourBits;
};

Ladder ladderFor(const Model& model, Engine engine)
{
    if (model.mxfp4Experts)
        return {{}, engine == Engine::Vllm ? "MXFP4" : "MXFP4_MOE", {}, {}};
    if (engine == Engine::Vllm)
        return {{"FP8"}, "AWQ", {}, {}};
    return {{"Q6_K", "Q5_K_M"},
            "Q4_K_M",
            {"Q4_K_S", "IQ4_XS"},
            {"Q3_K_M", "IQ3_M", "IQ3_XS", "IQ3_XXS", "IQ2_M", "IQ2_XS", "IQ2_XXS"}};
}

Scenario withQuantNamed(const Scenario& scenario, std::string_view name, Sizer& sizer)
{
    return withQuant(scenario, quantNamed(name, scenario.model(), scenario.engine()), sizer);
}

std::optional<Outcome> ifItFits(Scenario scenario)
{
    Outcome outcome(std::move(scenario));
    return outcome.plan.verdict() == Verdict::Fits ? std::optional(std::move(outcome)) : std::nullopt;
}

std::optional<Outcome> withEightBitCache(Scenario scenario)
{
    const CacheType narrow = eightBitCache(scenario.engine());
    if (std::min(scenario.keyCache, scenario.valueCache) > CacheType::Bf16)
        return std::nullopt;
    scenario.keyCache = scenario.valueCache = narrow;
    scenario.flashAttention = true;
    auto outcome = ifItFits(std::move(scenario));
    const bool refused =
        outcome && std::ranges::count(outcome->plan.notes, Caveat::HeadNotQuantizable, &Note::code) > 0;
    return refused ? std::nullopt : outcome;
}

std::optional<Outcome> withLessContext(const Outcome& outcome)
{
    constexpr Count step = 1024;
    constexpr Tokens leastUseful(2048);
    Scenario scenario = outcome.scenario;
    scenario.context = outcome.plan.maxContext / step * step;
    return scenario.context < leastUseful ? std::nullopt : ifItFits(std::move(scenario));
}

std::optional<Outcome> withSmallerQuant(const Scenario& scenario, const QuantNames& names, Sizer& sizer)
{
    for (const std::string_view name : names) {
        Scenario smaller = withQuantNamed(scenario, name, sizer);
        if (smaller.sized->file >= scenario.sized->file)
            continue;
        if (auto outcome = ifItFits(std::move(smaller)))
            return outcome;
    }
    return std::nullopt;
}

std::optional<Outcome> withOffload(Scenario scenario)
{
    if (scenario.engine() != Engine::LlamaCpp)
        return std::nullopt;
    scenario.placement = {.automatic = true};
    return ifItFits(std::move(scenario));
}

std::optional<Outcome> withMoreGpus(const Scenario& scenario)
{
    constexpr Count mostAdded = 7;
    std::vector<Gpu> gpus = scenario.rig.gpus;
    if (gpus.empty() || gpus.back().device->isWholeMachine())
        return std::nullopt;
    for (Count added = 0; added < mostAdded && std::ssize(gpus) < limits::gpus; ++added) {
        gpus.push_back(gpus.back());
        if (auto outcome = ifItFits(withGpus(scenario, gpus)))
            return outcome;
    }
    return std::nullopt;
}

std::optional<Outcome> tryFix(FixKind kind, const Outcome& outcome, Sizer& sizer)
{
    const Scenario& scenario = outcome.scenario;
    Ladder ladder = ladderFor(scenario.model(), scenario.engine());
    switch (kind) {
    case FixKind::EightBitCache: return withEightBitCache(scenario);
    case FixKind::LessContext: return withLessContext(outcome);
    case FixKind::Offload: return withOffload(scenario);
    case FixKind::MoreGpus: return withMoreGpus(scenario);
    case FixKind::UnderFourBits: return withSmallerQuant(scenario, ladder.underFourBits, sizer);
    case FixKind::SmallerQuant: break;
    }
    ladder.above.push_back(ladder.start);
    ladder.above.insert(ladder.above.end(), ladder.fourBits.begin(), ladder.fourBits.end());
    return withSmallerQuant(scenario, ladder.above, sizer);
}

std::vector<Fix> findFixes(const Outcome& outcome, Sizer& sizer, std::size_t most, Freedom freedom)
{
    using enum FixKind;
    const std::vector<FixKind> kinds =
        freedom == Freedom::Everything
            ? std::vector{EightBitCache, LessContext, SmallerQuant, Offload, MoreGpus, UnderFourBits}
            : std::vector{SmallerQuant, Offload, UnderFourBits};
    std::vector<Fix> fixes;
    for (const FixKind kind : kinds) {
        if (outcome.plan.verdict() == Verdict::Fits || fixes.size() == most)
            break;
        if (auto fixed = tryFix(kind, outcome, sizer))
            fixes.push_back({kind, std::move(*fixed)});
    }
    return fixes;
}

} // namespace

std::vector<Fix> fixesFor(const Outcome& outcome, Sizer& sizer, std::size_t most)
{
    return findFixes(outcome, sizer, most, Freedom::Everything);
}

Recommendation recommend(const Scenario& scenario, Sizer& sizer, Freedom freedom)
{
    const Ladder ladder = ladderFor(scenario.model(), scenario.engine());
    Outcome start(withQuantNamed(scenario, ladder.start, sizer));
    if (start.plan.verdict() != Verdict::Fits) {
        std::vector<Fix> fixes = findFixes(start, sizer, 1, freedom);
        if (fixes.empty())
            return {Reason::NothingFits, std::move(start)};
        return {Reason::AfterFix, std::move(fixes.front().outcome), fixes.front().kind};
    }
    // Room in RAM is no room to spare: every byte added there is read slowly.
    for (const std::string_view name : ladder.above) {
        if (auto wider = ifItFits(withQuantNamed(scenario, name, sizer)); wider && !wider->plan.layout.readsRam())
            return {Reason::RoomToSpare, std::move(*wider)};
    }
    return {scenario.model().mxfp4Experts ? Reason::AsReleased : Reason::StartingPoint, std::move(start)};
}

std::vector<Outcome> compareQuants(const Scenario& scenario, Sizer& sizer)
{
    std::vector<Quant> quants = quantsFor(scenario.model(), scenario.engine());
    if (std::ranges::count(quants, scenario.quant()) == 0)
        quants.push_back(scenario.quant());
    std::vector<Outcome> outcomes;
    outcomes.reserve(quants.size());
    for (const Quant& quant : quants)
        outcomes.emplace_back(withQuant(scenario, quant, sizer));
    std::ranges::stable_sort(outcomes, std::greater(), [](const Outcome& outcome) { return outcome.plan.weights; });
    return outcomes;
}

bool isUsual(const SizedModel& sized)
{
    const auto isAmong = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::count(names, sized.quant.name) > 0;
    };
    if (sized.quant.kind == Quant::Kind::Stored)
        return true;
    if (sized.engine == Engine::Vllm)
        return isAmong({"BF16", "FP8", "NVFP4", "AWQ", "NF4"});
    if (sized.model->mxfp4Experts)
        return isAmong({"F16", "MXFP4_MOE", "Q4_K_M"});
    return isAmong({"Q8_0", "Q6_K", "Q5_K_M", "Q4_K_M", "IQ4_XS", "Q3_K_M", "IQ3_XXS", "IQ2_M"});
}

bool isComparedAtFirst(const Outcome& quant, const Scenario& scenario)
{
    return isUsual(*quant.scenario.sized) || quant.scenario.quant() == scenario.quant();
}

} // namespace rigfit
