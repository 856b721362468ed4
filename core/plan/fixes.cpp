#include "core/plan/fixes.h"

#include "core/base/limits.h"
#include "core/plan/curves.h"
#include "core/plan/ladder.h"

#include <algorithm>

namespace rigfit {

namespace {

std::optional<Outcome> withUsualSequences(Scenario scenario)
{
    return std::exchange(scenario.maxSequences, std::nullopt) ? ifItFits(std::move(scenario)) : std::nullopt;
}

std::optional<Outcome> withEightBitCache(Scenario scenario)
{
    if (std::min(scenario.keyCache, scenario.valueCache) > CacheType::Bf16)
        return std::nullopt;
    scenario.keyCache = scenario.valueCache = eightBitCache(scenario.engine());
    scenario.flashAttention = true;
    return ifItFits(std::move(scenario));
}

std::optional<Outcome> withLessContext(const Outcome& outcome)
{
    constexpr Count step = 1024;
    Scenario scenario = outcome.scenario;
    const Tokens asked = std::min(scenario.context, contextCap(scenario.model()));
    scenario.context = reachOf(outcome) / step * step;
    return scenario.context * 4 < asked ? std::nullopt : ifItFits(std::move(scenario));
}

std::optional<Outcome> ifSmallerAndFits(Scenario smaller, const Outcome& outcome)
{
    const bool helps = outcome.plan.obstacle || smaller.sized->file < outcome.scenario.sized->file;
    return helps ? ifItFits(std::move(smaller)) : std::nullopt;
}

std::optional<Outcome> withSmallerQuant(const Outcome& outcome, FixKind kind, Sizer& sizer)
{
    Ladder ladder = ladderFor(outcome.scenario, sizer);
    ladder.above.push_back(ladder.start);
    for (const Scenario& smaller : kind == FixKind::SmallerQuant ? ladder.above : std::vector<Scenario>()) {
        if (auto fixed = ifSmallerAndFits(smaller, outcome))
            return fixed;
    }
    for (const std::string_view name : kind == FixKind::SmallerQuant ? ladder.fourBits : ladder.underFourBits) {
        if (auto fixed = ifSmallerAndFits(withQuantNamed(outcome.scenario, name, sizer), outcome))
            return fixed;
    }
    return std::nullopt;
}

std::optional<Outcome> withOffload(Scenario scenario, FixKind kind)
{
    if (scenario.engine() != Engine::LlamaCpp || (kind == FixKind::ExpertsInRam && !scenario.sized->hasExperts()))
        return std::nullopt;
    scenario.placement = {.automatic = true};
    auto outcome = ifItFits(std::move(scenario));
    const bool onlyExperts = outcome && outcome->scenario.sized->hasExperts() && outcome->plan.layout.host.layers == 0;
    return onlyExperts == (kind == FixKind::ExpertsInRam) ? outcome : std::nullopt;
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
    using enum FixKind;
    switch (kind) {
    case UsualSequences: return withUsualSequences(outcome.scenario);
    case EightBitCache: return withEightBitCache(outcome.scenario);
    case LessContext: return withLessContext(outcome);
    case MoreGpus: return withMoreGpus(outcome.scenario);
    case ExpertsInRam:
    case LayersInRam: return withOffload(outcome.scenario, kind);
    case SmallerQuant:
    case UnderFourBits: break;
    }
    return withSmallerQuant(outcome, kind, sizer);
}

bool keepsWhatWasGiven(FixKind kind)
{
    return kind == FixKind::ExpertsInRam || kind == FixKind::SmallerQuant || kind >= FixKind::LayersInRam;
}

} // namespace

bool isFastEnough(const Outcome& outcome)
{
    return outcome.plan.speed.expected >= outcome.scenario.leastSpeed.value_or(usableSpeed);
}

std::vector<Fix> fixesFor(const Outcome& outcome, Sizer& sizer, std::size_t most, Freedom freedom)
{
    std::vector<Fix> fixes;
    std::vector<Fix> crawls;
    for (const FixKind kind : fixKindNames.values()) {
        if (outcome.plan.fitsAsTrained() || fixes.size() == most)
            break;
        if ((freedom != Freedom::Everything && !keepsWhatWasGiven(kind)) ||
            (outcome.plan.verdict() == Verdict::Fits && kind != FixKind::LessContext))
            continue;
        if (auto fixed = tryFix(kind, outcome, sizer)) {
            const bool isCrawl =
                !isFastEnough(*fixed) && fixed->plan.speed.expected < 0.9 * outcome.plan.speed.expected;
            (isCrawl ? crawls : fixes).push_back({kind, std::move(*fixed)});
        }
    }
    if (fixes.empty() && !crawls.empty())
        fixes.push_back(std::move(crawls.front()));
    return fixes;
}

std::optional<Outcome> ifItFits(Scenario scenario)
{
    Outcome outcome(std::move(scenario));
    return outcome.plan.verdict() == Verdict::Fits ? std::optional(std::move(outcome)) : std::nullopt;
}

} // namespace rigfit
