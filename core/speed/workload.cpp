#include "core/speed/workload.h"

#include <cmath>

namespace rigfit {

namespace {

Work workOf(const SizedModel& sized, CacheTypes cache, Tokens depth, const Holding& holding, Count gpus,
            const Rates& rates)
{
    const double shares = real(gpus);
    Work work{.rates = rates,
              .holding = &holding,
              .gpus = gpus,
              .denseBytes = holding.dense.readBytes / shares,
              .pickedExpertBytes = holding.experts.readBytes / shares,
              .allExpertBytes = holding.experts.bytes.real() / shares,
              .stateBytes = 2 * holding.state.real() / shares,
              .denseOperations = 2 * holding.dense.readParameters / shares,
              .expertOperations = 2 * holding.experts.readParameters / shares};
    // A layer that shares another's cache reads it again.
    for (std::size_t index = 0; index < sized.cacheKinds.size(); ++index) {
        if (const double layers = real(holding.cacheLayers[index]); layers > 0) {
            work.cacheBytes += layers * sized.cacheKinds[index].bytesRead(cache, depth, gpus).real();
            work.attentionOperations += layers * sized.cacheKinds[index].operations(depth) / shares;
        }
    }
    return work;
}

} // namespace

double Workload::weightBytes() const
{
    return sum([](const Work& work) { return (work.denseBytes + work.pickedExpertBytes) * real(work.gpus); });
}

double Workload::cacheBytes(Count sequences) const
{
    return real(sequences) *
           sum([](const Work& work) { return (work.cacheBytes + work.stateBytes) * real(work.gpus); });
}

double Workload::ceiling(Count sequences) const
{
    return 1 / sum([&](const Work& work) {
               return (work.denseBytes + work.pickedExpertBytes +
                       real(sequences) * (work.cacheBytes + work.stateBytes)) /
                      work.rates.bandwidth;
           });
}

Workload workloadOf(const Scenario& scenario, const Layout& layout, Tokens depth)
{
    const SizedModel& sized = *scenario.sized;
    Workload workload{.execution = scenario.engine().execution(scenario)};
    const Execution& execution = workload.execution;
    workload.stages.reserve(layout.stages.size());
    for (const Stage& stage : layout.stages) {
        if (stage.holding.heldSlots > 0)
            workload.stages.push_back(
                workOf(sized, execution.cache, depth, stage.holding, stage.gpus, ratesOf(scenario, layout, stage)));
    }
    workload.host = workOf(sized, execution.cache, depth, layout.host, 1, ratesOf(scenario.rig.ram));
    return workload;
}

double expertsTouched(const Model& model, double tokens)
{
    const double share = model.activeExpertShare();
    return tokens == 1 ? share : 1 - std::pow(1 - share, std::pow(tokens, 0.85));
}

} // namespace rigfit
