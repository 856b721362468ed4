#include "app/fit/study.h"

#include "app/fit/priors.h"
#include "app/fit/ranges.h"
#include "app/fit/regression.h"

#include <algorithm>
#include <map>

namespace rigfit {

namespace {

/// It starts from the prior, so that nothing of an author reaches the fit that leaves them out.
TimeModel fitWithout(std::span<const Trial> trials, const std::string& group)
{
    std::vector<Sample> samples;
    for (const Trial& trial : trials) {
        const Time& time = trial.time;
        if (trial.group != group)
            samples.push_back({static_cast<std::size_t>(time.platform), time.leastSeconds(), time.terms, trial.seconds,
                               trial.weight});
    }
    std::vector<double> prior(termCount);
    std::ranges::transform(priors, prior.begin(), &TermPrior::value);
    Regression regression(prior, platformCount);
    regression.fit(samples);
    TimeModel model;
    for (std::size_t platform = 0; platform < platformCount; ++platform) {
        const std::vector<double> constants = regression.constantsOf(platform);
        for (std::size_t term = 0; term < termCount; ++term)
            model.constants.at(term).at(platform) = constants[term];
    }
    return model;
}

} // namespace

Study study(const Catalogue& catalogue, Sizer& sizer)
{
    Study result{.trials = publishedTrials(catalogue, sizer)};
    std::map<std::string, TimeModel> models;
    for (Trial& trial : result.trials) {
        if (!models.contains(trial.group))
            models.emplace(trial.group, fitWithout(result.trials, trial.group));
        const double predicted = models.at(trial.group).seconds(trial.time);
        trial.heldOutRatio = predicted / trial.seconds;
        trial.heldOutDoubt = trial.regime <= Regime::UnmeasuredStep ? doubtOf(trial.time, predicted) : 1;
    }
    std::map<std::pair<std::string, Regime>, Spread> spreads;
    for (Trial& trial : result.trials) {
        const auto [entry, isNew] = spreads.try_emplace({trial.group, trial.regime});
        if (isNew)
            entry->second = spreadWithout(result.trials, trial.regime, trial.group);
        trial.heldOutSpread = entry->second.widened(trial.heldOutDoubt);
    }
    result.model = fitWithout(result.trials, {});
    for (std::size_t regime = 0; regime < regimeCount; ++regime)
        result.model.spreads.at(regime) = spreadWithout(result.trials, static_cast<Regime>(regime), {});
    result.gains = fitGains(catalogue, sizer, result.model);
    return result;
}

} // namespace rigfit
