#include "core/speed/speed.h"

#include "core/base/text.h"

#include <algorithm>

namespace rigfit {
namespace {

std::optional<double> calibrationFor(const Scenario& scenario, const Layout& layout)
{
    if (!scenario.calibrations || scenario.calibrations->empty())
        return std::nullopt;
    const auto entry = scenario.calibrations->find(calibrationKey(scenario, layout));
    return entry == scenario.calibrations->end() ? std::nullopt : std::optional(entry->second);
}

} // namespace

Cost Speed::bottleneck() const
{
    return static_cast<Cost>(std::ranges::max_element(shares) - shares.begin());
}

Speed speedOf(const Scenario& scenario, const Layout& layout, Tokens context, Count sequences)
{
    // vLLM keeps a part of the batch in each stage of a pipeline, so that all stages work at once.
    const Count parts = scenario.engine().execution(scenario).kernels == Kernels::Vllm
                            ? std::max<Count>(std::ssize(layout.stages), 1)
                            : 1;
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
    speed.calibration = calibrationFor(scenario, layout);
    speed.expected = std::min(speed.calibration.value_or(1) / seconds, speed.ceiling);
    const Spread spread = model.spread(step);
    speed.low = speed.expected * spread.low;
    speed.high = std::min(speed.expected * spread.high, speed.ceiling);
    speed.total = speed.expected * real(sequences);
    if (!layout.readsRam() && workload.cacheToCpu == 0)
        speed.firstToken = model.secondsPerPromptToken(step) * context.real();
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

} // namespace rigfit
