#include "core/engines/llamacpp/pooledgpus.h"

#include <algorithm>

namespace rigfit::llamacpp {

PooledGpus::PooledGpus(const Scenario& scenario, std::span<const std::size_t> byRank, Verdict goal, Allocator allocate)
    : m_asOneGpu(scenario), m_allocate(allocate), m_roomOfFastest(1)
{
    m_asOneGpu.rig.backend = scenario.rig.activeBackend();
    m_asOneGpu.rig.replaceGpus({scenario.rig.gpus[byRank.front()]});

    // Weights in RAM add a buffer to the overhead, and under the rule of thumb so do weights on the GPU.
    const Usage whole = usageAsOne({});
    const Bytes overhead = std::min(whole.gpus.front().overhead, usageAsOne({.gpuLayers = 1}).gpus.front().overhead);
    for (const std::size_t gpu : byRank) {
        const Bytes room = scenario.rig.usable(gpu).scaled(whole.fillFor(goal)) - overhead;
        m_roomOfFastest.push_back(m_roomOfFastest.back() + std::max(room, Bytes()));
    }
}

Memory PooledGpus::memoryFor(const Placement& placement, std::size_t used) const
{
    const Memory one = usageAsOne(placement).gpus.front();
    return {
        .usable = m_roomOfFastest[used], .weights = one.weights, .kv = one.kv, .state = one.state, .draft = one.draft};
}

Usage PooledGpus::usageAsOne(const Placement& placement) const
{
    const Layout layout = layoutFor(m_asOneGpu.rig, *m_asOneGpu.sized, placement);
    return m_allocate(m_asOneGpu, layout, m_asOneGpu.context);
}

} // namespace rigfit::llamacpp
