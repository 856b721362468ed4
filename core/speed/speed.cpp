#include "core/speed/speed.h"

#include "core/base/text.h"

#include <algorithm>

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

} // namespace

Cost Speed::bottleneck() const
{
    return static_cast<Cost>(std::ranges::max_element(shares) - shares.begin());
}

Speed speedOf(const Scenario& scenario, const Layout& layout, Tokens context, Count sequences)
{
    const Count parts = layout.pipelineStages();
    const Workload workload =
        workloadOf(scenario, layout, context, divideRoundingUp(sequences, layout.replicas * parts));
    const Step step = stepOf(scenario, layout, workload);
    const TimeModel& model = fittedTimeModel();

    Speed speed;
    speed.ceiling = workload.ceiling();
    speed.weightsRead = Bytes::nearest(workload.weightBytes);
    speed.cacheRead = Bytes::nearest(workload.cacheBytes);
    const double seconds = model.seconds(step);
    std::ranges::transform(model.secondsByCost(step), speed.shares.begin(),
                           [&](double part) { return part / seconds; });
    speed.calibration = calibrationFor(scenario, layout, calibrationKey);
    speed.expected = std::min(speed.calibration.value_or(1) / seconds, speed.ceiling);
    const Spread spread = model.spread(step);
    speed.low = speed.expected * spread.low;
    speed.high = std::min(speed.expected * spread.high, speed.ceiling);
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
    const Step step = stepOf(scenario, layout, workloadOf(scenario, layout, cached * 2 + tokens, 1));
    PromptTime time{.tokens = tokens, .calibration = calibrationFor(scenario, layout, promptCalibrationKey)};
    const double crossing = (layout.host.dense.bytes + layout.host.experts.bytes).real() / 20e9 /
                            std::min(scenario.engine().execution(scenario).microBatch, tokens).real();
    const double math = fittedTimeModel().secondsPerPromptToken(step);
    const double seconds = (math + crossing) * tokens.real() / time.calibration.value_or(1);
    time.seconds = {seconds, seconds / 1.5, seconds * 2};
    time.shares.at(static_cast<std::size_t>(Cost::Arithmetic)) = math / (math + crossing);
    time.shares.at(static_cast<std::size_t>(Cost::Ram)) = crossing / (math + crossing);
    return time;
}

} // namespace rigfit
