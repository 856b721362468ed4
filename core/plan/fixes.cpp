#include "core/plan/fixes.h"

#include "core/base/limits.h"
#include "core/plan/curves.h"
#include "core/plan/ladder.h"
#include "core/plan/userspeed.h"

#include <algorithm>

namespace rigfit {

namespace {

std::optional<Fix> withUsualSetting(const Scenario& scenario)
{
    for (const Setting* setting : scenario.engine().traits().settings) {
        if (!setting->resetMayFix || !scenario.isGiven(*setting))
            continue;
        Scenario usual = scenario;
        usual.settings.reset(*setting);
        if (auto fixed = ifItFits(std::move(usual)))
            return Fix{FixKind::UsualSetting, std::move(*fixed), setting};
    }
    return std::nullopt;
}

std::optional<Fix> withSmallerStep(const Scenario& scenario)
{
    for (const Setting* setting : scenario.engine().traits().settings) {
        if (setting->halvesTo == 0)
            continue;
        Scenario smaller = scenario;
        for (Count step = scenario.count(*setting) / 2; real(step) >= setting->halvesTo; step /= 2) {
            smaller.settings.set(*setting, real(step));
            if (auto fixed = ifItFits(smaller))
                return Fix{FixKind::SmallerStep, std::move(*fixed), setting};
        }
    }
    return std::nullopt;
}

std::optional<Outcome> withEightBitCache(Scenario scenario)
{
    if (std::min(scenario.cache.keys, scenario.cache.values) > CacheType::Bf16)
        return std::nullopt;
    scenario.cache.keys = scenario.cache.values = scenario.engine().traits().eightBitCache;
    scenario.engine().mend(scenario);
    return ifItFits(std::move(scenario));
}

std::optional<Outcome> withLessContext(const Outcome& outcome)
{
    constexpr Count step = 1024;
    Scenario scenario = outcome.scenario;
    const Tokens asked = std::min(scenario.context, contextCap(scenario));
    scenario.context = reachOf(outcome) / step * step;
    return scenario.context * 4 < asked || scenario.context >= outcome.scenario.context ? std::nullopt
                                                                                        : ifItFits(std::move(scenario));
}

std::optional<Outcome> ifSmallerAndFits(Scenario smaller, const Outcome& outcome)
{
    const bool helps = outcome.plan.obstacle || smaller.sized->file < outcome.scenario.sized->file;
    return helps ? ifItFits(std::move(smaller)) : std::nullopt;
}

std::optional<Outcome> withSmallerQuant(const Outcome& outcome, FixKind kind, Sizer& sizer)
{
    const Scenario& scenario = outcome.scenario;
    const QuantAdvice advice = scenario.engine().quantAdvice(scenario.model());
    if (kind == FixKind::SmallerQuant &&
        (outcome.plan.obstacle || startOfLadder(scenario, sizer).sized != scenario.sized)) {
        Ladder ladder = ladderFor(scenario, sizer);
        ladder.above.push_back(ladder.start);
        for (const Scenario& smaller : ladder.above) {
            if (auto fixed = ifSmallerAndFits(smaller, outcome))
                return fixed;
        }
    }
    const QuantNames& names = kind == FixKind::SmallerQuant ? advice.fourBits : advice.underFourBits;
    if (names.size() > 2) { // if even the narrowest is too big, the others need not be sized
        const Plan narrowest = plan(withQuantNamed(scenario, names.back(), sizer), Depth::AtContext);
        if (!narrowest.obstacle && !narrowest.runs())
            return std::nullopt;
    }
    for (const std::string_view name : names) {
        if (auto fixed = ifSmallerAndFits(withQuantNamed(outcome.scenario, name, sizer), outcome))
            return fixed;
    }
    return std::nullopt;
}

std::optional<Outcome> withOffload(const Scenario& scenario, FixKind kind)
{
    auto automatic = scenario.engine().placedAutomatically(scenario);
    if (!automatic || (kind == FixKind::ExpertsInRam && !scenario.sized->hasExperts()))
        return std::nullopt;
    auto outcome = ifItFits(std::move(*automatic));
    const bool onlyExperts = outcome && outcome->scenario.sized->hasExperts() && outcome->plan.layout.host.layers == 0;
    return onlyExperts == (kind == FixKind::ExpertsInRam) ? outcome : std::nullopt;
}

std::optional<Outcome> withEveryGpu(const Scenario& scenario)
{
    auto spread = scenario.engine().onEveryGpu(scenario);
    return spread ? ifItFits(std::move(*spread)) : std::nullopt;
}

std::optional<Outcome> withMoreGpus(const Scenario& scenario)
{
    constexpr Count mostAdded = 7;
    std::vector<Gpu> gpus = scenario.rig.gpus;
    if (gpus.empty() || gpus.back().device->isWholeMachine())
        return std::nullopt;
    for (Count added = 0; added < mostAdded && std::ssize(gpus) < limits::gpus; ++added) {
        gpus.push_back(gpus.back());
        // Modules come on baseboards of up to eight, so there is no ninth without a second server.
        if (gpus.back().device->isModule && gpus.size() > 8)
            break;
        const Scenario larger = withGpus(scenario, gpus);
        if (auto outcome = ifItFits(larger.engine().onEveryGpu(larger).value_or(larger)))
            return outcome;
    }
    return std::nullopt;
}

std::optional<Fix> tryFix(FixKind kind, const Outcome& outcome, Sizer& sizer)
{
    using enum FixKind;
    const auto asFix = [&](std::optional<Outcome> fixed) {
        return fixed ? std::optional(Fix{kind, std::move(*fixed)}) : std::nullopt;
    };
    switch (kind) {
    case UsualSetting: return withUsualSetting(outcome.scenario);
    case EveryGpu: return asFix(withEveryGpu(outcome.scenario));
    case SmallerStep: return withSmallerStep(outcome.scenario);
    case EightBitCache: return asFix(withEightBitCache(outcome.scenario));
    case LessContext: return asFix(withLessContext(outcome));
    case MoreGpus: return asFix(withMoreGpus(outcome.scenario));
    case ExpertsInRam:
    case LayersInRam: return asFix(withOffload(outcome.scenario, kind));
    case SmallerQuant:
    case UnderFourBits: break;
    }
    return asFix(withSmallerQuant(outcome, kind, sizer));
}

bool keepsWhatWasGiven(FixKind kind)
{
    using enum FixKind;
    return kind == EveryGpu || kind == SmallerStep || kind == ExpertsInRam || kind == SmallerQuant ||
           kind >= LayersInRam;
}

} // namespace

bool isFastEnough(const Outcome& outcome)
{
    return !isSlow(outcome.scenario, paceOf(outcome).each);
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
            const bool isCrawl = !isFastEnough(fixed->outcome) &&
                                 paceOf(fixed->outcome).each.expected < 0.9 * paceOf(outcome).each.expected;
            (isCrawl ? crawls : fixes).push_back(std::move(*fixed));
        }
    }
    if (fixes.empty() && !crawls.empty())
        fixes.push_back(std::move(crawls.front()));
    return fixes;
}

std::optional<Outcome> ifItFits(Scenario scenario, Depth depth)
{
    // The search for a placement is slowest where none fits, as it then looks for the nearest.
    if (scenario.engine().placesItself(scenario) && !scenario.engine().canHold(scenario, Verdict::Fits))
        return std::nullopt;
    Outcome outcome(std::move(scenario), Depth::AtContext);
    if (outcome.plan.verdict() != Verdict::Fits)
        return std::nullopt;
    if (depth == Depth::Whole)
        outcome.complete();
    return outcome;
}

} // namespace rigfit
