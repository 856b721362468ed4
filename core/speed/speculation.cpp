#include "core/speed/speculation.h"

#include "core/engine/commonsettings.h"
#include "core/speed/step.h"

#include <algorithm>
#include <cmath>

namespace rigfit {

namespace {

/// The step itself gives one token, and each drafted one counts if all before it were right.
double tokensOfStep(Count drafted, double acceptance)
{
    return (1 - std::pow(acceptance, real(drafted + 1))) / (1 - acceptance);
}

/// A draft model runs where the main one's output does.
double draftStep(const Scenario& scenario, const Workload& workload, Tokens depth, Count sequences,
                 const TimeModel& model)
{
    Scenario draft = scenario;
    draft.sized = scenario.draft;
    Dealing dealing;
    if (!workload.stages.empty())
        dealing = {.shares = {1}, .gpusPerStage = workload.stages.back().gpus};
    const Layout layout = layOut(*draft.sized, dealing);
    return model.seconds(stepOf(draft, workloadOf(draft, layout, depth), sequences));
}

/// A next-token block is one more layer, and then the output matrix again.
double predictorShare(const Scenario& scenario, const Workload& workload, double step)
{
    const SizedModel& sized = *scenario.sized;
    const Work& last = workload.stages.empty() ? workload.host : workload.stages.back();
    const double output = sized.output.readBytes / real(last.gpus) / last.rates.bandwidth;
    return 1 / real(std::ssize(sized.layers)) + output / step;
}

} // namespace

double gainAt(const Speculation& speculation, double acceptance)
{
    return tokensOfStep(speculation.drafted, acceptance) /
           (speculation.checking + real(speculation.drafted) * speculation.drafting);
}

std::optional<Speculation> speculationOf(const Scenario& scenario, const Workload& workload, Tokens depth,
                                         Count sequences, const TimeModel& model)
{
    if (!common::speculates(scenario))
        return std::nullopt;
    const bool predicts = common::usesMtp(scenario);
    const double step = model.seconds(stepOf(scenario, workload, sequences));
    Speculation speculation{.drafted = scenario.count(common::draftTokens)};
    speculation.checking = model.seconds(stepOf(scenario, workload, sequences, speculation.drafted + 1)) / step;
    // How well a small model guesses a large one cannot be told from their shapes. It is taken to miss a little more
    // often than MTP, and from a third to three times as often.
    const Estimate misses = predicts ? Estimate{1, 1, 1} : Estimate{1.2, 0.3, 3};
    const auto acceptanceWith = [&](double times) {
        return std::pow(model.acceptance.at(static_cast<std::size_t>(taskOf(scenario))), times);
    };
    speculation.drafting = predicts ? predictorShare(scenario, workload, step)
                                    : draftStep(scenario, workload, depth, sequences, model) / step;
    speculation.acceptance = acceptanceWith(misses.expected);
    speculation.gain = {gainAt(speculation, speculation.acceptance),
                        gainAt(speculation, acceptanceWith(misses.high)) * model.mtpGain.low,
                        gainAt(speculation, acceptanceWith(misses.low)) * model.mtpGain.high};
    speculation.tokensPerStep = tokensOfStep(speculation.drafted, speculation.acceptance);
    return speculation;
}

} // namespace rigfit
