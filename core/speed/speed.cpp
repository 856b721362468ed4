#include "core/speed/speed.h"

#include "core/base/text.h"
#include "core/speed/prompt.h"
#include "core/speed/regime.h"
#include "core/speed/step.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rigfit {
namespace {

template <typename KeyOf>
std::optional<double> calibrationFor(const Scenario& scenario, const Layout& layout, KeyOf keyOf)
{
    if (!scenario.calibrations || scenario.calibrations->empty())
        return std::nullopt;
    const auto entry = scenario.calibrations->find(keyOf(scenario, layout));
    return entry == scenario.calibrations->end() ? std::nullopt : std::optional(entry->second);
}

/// Turns seconds by cost into shares, and gives their sum.
double toShares(std::array<double, costCount>& times)
{
    const double seconds = std::accumulate(times.begin(), times.end(), 0.0);
    for (double& time : times)
        time /= seconds;
    return seconds;
}

/// Independent errors add in quadrature, in the logarithm.
void addGain(Speed& speed, const Estimate& gain)
{
    const auto widened = [](double first, double second) {
        return std::exp(std::hypot(std::log(first), std::log(second)));
    };
    const double low = widened(speed.low / speed.expected, gain.low / gain.expected);
    const double high = widened(speed.high / speed.expected, gain.high / gain.expected);
    speed.ceiling *= gain.expected;
    speed.expected *= gain.expected;
    speed.low = speed.expected / low;
    speed.high = std::min(speed.expected * high, speed.ceiling);
}

} // namespace

Cost Speed::bottleneck() const
{
    return static_cast<Cost>(std::ranges::max_element(shares) - shares.begin());
}

Speed speedOf(const Scenario& scenario, const Layout& layout, Tokens context, Count sequences)
{
    const TimeModel& model = fittedTimeModel();
    const Workload workload = workloadOf(scenario, layout, context);
    const Count inPass = sequencesInPass(layout, sequences);
    const Time step = stepOf(scenario, workload, inPass);
    Speed speed{.ceiling = workload.ceiling(inPass),
                .shares = model.secondsByCost(step),
                .weightsRead = Bytes::nearest(workload.weightBytes()),
                .cacheRead = Bytes::nearest(workload.cacheBytes(inPass)),
                .speculation = speculationOf(scenario, workload, context, inPass, model),
                .calibration = calibrationFor(scenario, layout, calibrationKey)};
    const double seconds = toShares(speed.shares);
    speed.expected = std::min(speed.calibration.value_or(1) / seconds, speed.ceiling);
    const Spread spread =
        model.spread(stepRegime(scenario, layout, workload.execution, inPass)).widened(doubtOf(step, seconds));
    speed.low = speed.expected * spread.low;
    speed.high = std::min(speed.expected * spread.high, speed.ceiling);
    if (speed.speculation)
        addGain(speed, speed.speculation->gain);
    speed.total = speed.expected * real(sequences);
    return speed;
}

std::string calibrationKey(const Scenario& scenario, const Layout& layout)
{
    std::string key = scenario.engine().name() + ' ' + backendNames[scenario.rig.activeBackend()];
    for (const Gpu& gpu : scenario.rig.gpus)
        key += ' ' + (gpu.device->isUnified() ? gpu.device->id : gpu.spec());
    if (layout.tensorParallel() > 1)
        key += " tp" + std::to_string(layout.tensorParallel());
    if (layout.replicas > 1)
        key += " dp" + std::to_string(layout.replicas);
    if (layout.readsRam())
        key += " ram" + plainNumber(scenario.rig.ram.bandwidth);
    return key;
}

std::string promptCalibrationKey(const Scenario& scenario, const Layout& layout)
{
    return calibrationKey(scenario, layout) + " prompt";
}

Cost PromptTime::bottleneck() const
{
    return static_cast<Cost>(std::ranges::max_element(shares) - shares.begin());
}

PromptTime promptTimeOf(const Scenario& scenario, const Layout& layout, Tokens cached, Tokens tokens)
{
    const TimeModel& model = fittedTimeModel();
    const Workload workload = workloadOf(scenario, layout, cached + tokens / 2);
    const Time prompt = promptOf(scenario, workload, tokens);
    // A prompt's constants are fitted to hundreds of tokens at once. However few it has, a pass takes a step's time.
    Time steps{.platform = prompt.platform};
    steps.add(stepOf(scenario, workload, 1), passesOf(workload, tokens));
    PromptTime time{.tokens = tokens,
                    .shares = model.secondsByCost(model.seconds(prompt) < model.seconds(steps) ? steps : prompt),
                    .calibration = calibrationFor(scenario, layout, promptCalibrationKey)};
    time.seconds = timeWithin(toShares(time.shares) / time.calibration.value_or(1),
                              model.spread(promptRegime(scenario, layout, workload.execution)));
    return time;
}

} // namespace rigfit
