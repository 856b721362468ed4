#include "app/fit/study.h"

#include "app/fit/regression.h"

#include <algorithm>
#include <numeric>

namespace rigfit {
namespace {

/// Orders of magnitude to start from, in the order of Term and PromptTerm. Few runs are of narrow quants, so that one's
/// comes from llama.cpp's tools/quantize/README.md, where IQ1_S decodes 11% faster than Q4_K_M.
constexpr std::array<double, termCount> prior{0.2, 0.2, 0.2, 0.2, 0.5, 1, 0.3, 2, 1.5, 1, 1, 20, 30, 30, 30, 20, 30};
constexpr std::array<double, promptTermCount> promptPrior{1, 1, 1, 2};

Step stepAt(const Scenario& scenario, Tokens context)
{
    const Layout layout = scenario.engine().place(scenario);
    return stepOf(scenario, layout, workloadOf(scenario, layout, context, scenario.batch));
}

/// A prompt measured at a depth attends as the average token of one twice as long does.
Step promptStep(const PublishedRun& run)
{
    return stepAt(run.measurement.scenario, run.promptDepth * 2);
}

template <typename Constants>
void copyInto(Constants& constants, const std::vector<std::vector<double>>& fitted)
{
    for (std::size_t platform = 0; platform < platformCount; ++platform)
        std::ranges::copy(fitted[platform], constants.at(platform).begin());
}

TimeModel fitWithout(std::span<const Trial> trials, const std::string& group,
                     const std::map<std::string, double>& runsOfGroup)
{
    std::vector<Sample> steps;
    std::vector<Sample> prompts;
    for (const auto& trial : trials) {
        if (trial.run.group == group)
            continue;
        // One author's sweep says less than as many runs by different people.
        const double weight = std::pow(runsOfGroup.at(trial.run.group) / 30, -0.4);
        const Step& step = trial.step;
        const auto platform = static_cast<std::size_t>(step.platform);
        steps.push_back({platform,
                         std::accumulate(step.traffic.begin(), step.traffic.end(), 0.0),
                         {step.terms.begin(), step.terms.end()},
                         1 / trial.run.measurement.speed,
                         weight});
        if (trial.run.promptSpeed) {
            const auto terms = promptStep(trial.run).promptTerms;
            prompts.push_back({platform, 0, {terms.begin(), terms.end()}, 1 / *trial.run.promptSpeed, weight});
        }
    }
    TimeModel model{};
    copyInto(model.constants, fitConstants(steps, prior, platformCount));
    copyInto(model.promptConstants, fitConstants(prompts, promptPrior, platformCount));
    return model;
}

/// The middle 80% of a regime's ratios. Few machines stand behind offloading, and none behind the unmeasured regime, so
/// those take the middle 90% of their own and of all runs.
Spread spreadOf(std::span<const Trial> trials, Regime regime)
{
    std::vector<double> ratios;
    for (const Trial& trial : trials) {
        if (trial.step.regime == regime || regime == Regime::Unmeasured)
            ratios.push_back(trial.heldOutRatio);
    }
    const double tail = regime >= Regime::Offloaded ? 0.05 : 0.1;
    constexpr double noiseFloor = 1.1; // two people who measure one setup often differ by this much
    return {std::min(quantile(ratios, tail), 1 / noiseFloor), std::max(quantile(ratios, 1 - tail), noiseFloor)};
}

} // namespace

Study study(std::vector<PublishedRun> runs)
{
    Study result;
    std::map<std::string, double> runsOfGroup;
    for (PublishedRun& run : runs) {
        ++runsOfGroup[run.group];
        const Scenario scenario = run.measurement.scenario;
        result.trials.push_back({std::move(run), stepAt(scenario, scenario.context), plan(scenario).speed.ceiling});
    }
    for (const auto& entry : runsOfGroup) {
        const TimeModel model = fitWithout(result.trials, entry.first, runsOfGroup);
        for (Trial& trial : result.trials) {
            if (trial.run.group != entry.first)
                continue;
            trial.heldOutRatio = trial.run.measurement.speed * model.seconds(trial.step);
            if (trial.run.promptSpeed)
                trial.heldOutPromptRatio = *trial.run.promptSpeed * model.secondsPerPromptToken(promptStep(trial.run));
        }
    }
    result.model = fitWithout(result.trials, {}, runsOfGroup);
    for (std::size_t regime = 0; regime < regimeCount; ++regime)
        result.model.spreads.at(regime) = spreadOf(result.trials, static_cast<Regime>(regime));
    return result;
}

double quantile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    const double position = share * real(std::ssize(values) - 1);
    const auto below = static_cast<std::size_t>(position);
    return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)], position - std::floor(position));
}

} // namespace rigfit
