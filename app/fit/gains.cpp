#include "app/fit/gains.h"

#include "app/fit/statistics.h"
#include "core/base/limits.h"

#include <algorithm>
#include <span>

namespace rigfit {

namespace {

Speculation speculationIn(const Scenario& scenario, const TimeModel& model)
{
    const Layout layout = scenario.engine().place(scenario);
    return speculationOf(scenario, workloadOf(scenario, layout, scenario.context), scenario.context, scenario.batch,
                         model)
        .value();
}

/// In steps of 1%, the one with the least logarithmic error.
double acceptanceWithout(std::span<const GainTrial> trials, Task task, const std::string& group)
{
    std::vector<std::pair<double, double>> byLoss;
    for (int percent = 30; percent < 100; ++percent) {
        auto& [loss, acceptance] = byLoss.emplace_back(0, percent / 100.0);
        for (const GainTrial& trial : trials) {
            if (!trial.scenario.draft && trial.group != group && taskOf(trial.scenario) == task)
                loss += std::abs(std::log(trial.measured / gainAt(trial.speculation, acceptance)));
        }
    }
    return std::ranges::min(byLoss).second;
}

/// Almost all runs are of one model, so this is the middle 90%.
Spread gainSpreadWithout(std::span<const GainTrial> trials, const std::string& group)
{
    std::vector<Weighted> ratios;
    for (const GainTrial& trial : trials) {
        if (!trial.scenario.draft && trial.group != group)
            ratios.push_back({trial.heldOutRatio});
    }
    return {quantile(ratios, 0.05), quantile(ratios, 0.95)};
}

} // namespace

std::vector<GainTrial> fitGains(const Catalogue& catalogue, Sizer& sizer, TimeModel& model)
{
    std::vector<GainTrial> trials;
    PublishedRuns runs(catalogue, sizer, "speculation.json");
    for (const PublishedRun& run : runs.all())
        trials.push_back({run.scenario, run.group, speculationIn(run.scenario, model),
                          run.speed() / run.fields.number("plain_tok_s", 0, limits::speed)});
    for (const Task task : taskNames.values())
        model.acceptance.at(static_cast<std::size_t>(task)) = acceptanceWithout(trials, task, {});
    for (GainTrial& trial : trials) {
        if (!trial.scenario.draft)
            trial.heldOutRatio =
                trial.measured /
                gainAt(trial.speculation, acceptanceWithout(trials, taskOf(trial.scenario), trial.group));
    }
    model.mtpGain = gainSpreadWithout(trials, {});
    for (GainTrial& trial : trials) {
        Spread spread = gainSpreadWithout(trials, trial.group);
        if (trial.scenario.draft) {
            const Estimate gain = speculationIn(trial.scenario, model).gain;
            trial.heldOutRatio = trial.measured / gain.expected;
            spread = {gain.low / gain.expected, gain.high / gain.expected};
        }
        trial.isInRange = spread.holds(trial.heldOutRatio);
    }
    return trials;
}

} // namespace rigfit
