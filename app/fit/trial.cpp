#include "app/fit/trial.h"

#include "core/base/limits.h"
#include "core/speed/closedloop.h"
#include "core/speed/prompt.h"
#include "core/speed/regime.h"
#include "core/speed/step.h"

#include <cmath>
#include <map>

namespace rigfit {

namespace {

std::optional<double> figureOf(const PublishedRun& run, const char* key)
{
    return run.fields.optionalNumber(key, 0, limits::speed);
}

void addBenchmark(const PublishedRun& run, std::vector<Trial>& trials)
{
    const Scenario& scenario = run.scenario;
    const Layout layout = scenario.engine().place(scenario);
    const Workload workload = workloadOf(scenario, layout, scenario.context);
    trials.push_back({Figure::Decoding, scenario, run.group,
                      stepRegime(scenario, layout, workload.execution, scenario.batch),
                      stepOf(scenario, workload, scenario.batch), 1 / run.speed()});
    if (const auto speed = figureOf(run, "prompt_tok_s")) {
        const Tokens tokens(run.fields.count("prompt", limits::context.count()));
        const Tokens cached(run.fields.countOr("cached", limits::context.count(), 0));
        trials.push_back({Figure::Prompt, scenario, run.group, promptRegime(scenario, layout, workload.execution),
                          promptOf(scenario, workloadOf(scenario, layout, cached + tokens / 2), tokens),
                          tokens.real() / *speed});
    }
}

void addLoadTest(const PublishedRun& run, std::vector<Trial>& trials)
{
    const Scenario& scenario = run.scenario;
    const Plan planned = plan(scenario);
    const Layout& layout = planned.layout;
    const ClosedLoop loop = closedLoopOf(scenario, layout, planned.usage, scenario.context);
    const Time prompt = promptOf(scenario, workloadOf(scenario, layout, loop.middleOfPrompt()), loop.request.prompt);
    const Time step =
        stepOf(scenario, workloadOf(scenario, layout, loop.middleOfAnswer()), sequencesInPass(layout, loop.running));
    const auto add = [&](Figure figure, Regime regime, double (ClosedLoop::*secondsOf)(const Parts&) const,
                         double seconds) {
        Time time{.platform = step.platform};
        time.add(setUpOf(step.platform), (loop.*secondsOf)({.setUp = 1}));
        time.add(prompt, (loop.*secondsOf)({.prompt = 1}));
        time.add(step, (loop.*secondsOf)({.step = 1}));
        trials.push_back({figure, scenario, run.group, regime, time, seconds});
    };
    const Regime ofRate =
        loop.users > 1 ? Regime::RateUnderLoad : stepRegime(scenario, layout, scenario.engine().execution(scenario), 1);
    if (const auto speed = figureOf(run, "user_tok_s"))
        add(Figure::UserRate, ofRate, &ClosedLoop::perToken, 1 / *speed);
    if (const auto total = figureOf(run, "total_tok_s"))
        add(Figure::Total, ofRate, &ClosedLoop::perTokenOfAll, 1 / *total);
    if (const auto wait = figureOf(run, "first_token_s"))
        add(Figure::FirstToken, firstTokenRegime(scenario), &ClosedLoop::firstToken, *wait);
}

/// One author's sweep says less than as many runs by different people, and a first token is noisier than a rate.
void weigh(std::vector<Trial>& trials)
{
    std::map<std::pair<std::string, Figure>, double> counts;
    for (const Trial& trial : trials)
        ++counts[{trial.group, trial.figure}];
    for (Trial& trial : trials) {
        trial.weight = std::pow(std::max(counts.at({trial.group, trial.figure}), 5.0) / 30, -0.7);
        if (trial.figure == Figure::FirstToken || trial.figure == Figure::Total)
            trial.weight /= 2;
    }
}

} // namespace

std::vector<Trial> publishedTrials(const Catalogue& catalogue, Sizer& sizer)
{
    std::vector<Trial> trials;
    PublishedRuns benchmarks(catalogue, sizer);
    for (const PublishedRun& run : benchmarks.all())
        addBenchmark(run, trials);
    PublishedRuns loadTests(catalogue, sizer, "load-tests.json");
    for (const PublishedRun& run : loadTests.all())
        addLoadTest(run, trials);
    weigh(trials);
    return trials;
}

} // namespace rigfit
