#include "core/engine/autoplacement.h"

#include "core/base/search.h"
#include "core/engine/usage.h"

#include <algorithm>

namespace rigfit {
namespace {

class Search {
public:
    /// `goal` is the worst verdict that a GPU may get.
    Search(const Scenario& scenario, Verdict goal)
        : m_scenario(scenario), m_goal(goal), m_slots(slotCount(*scenario.sized)),
          m_expertLevels(scenario.sized->hasExperts() ? m_slots - 1 : 0)
    {
    }

    Placement fastest() const
    {
        if (const auto resident = fitting(0))
            return *resident;
        const Count last = m_expertLevels + m_slots;
        const Count level = lastWhere(0, last - 1, [&](Count candidate) { return !fitting(candidate); }) + 1;
        return fitting(level).value_or(atLevel(last));
    }

    Usage usageOf(const Placement& placement) const
    {
        return allocate(m_scenario, layOut(m_scenario, *m_scenario.sized, placement), m_scenario.context);
    }

private:
    /// Each level moves a little more to RAM than the one before.
    Placement atLevel(Count level) const
    {
        return {.gpuLayers = m_slots - std::max<Count>(level - m_expertLevels, 0),
                .cpuMoeLayers = std::min(level, m_expertLevels),
                .split = m_scenario.placement.split};
    }

    bool holds(const Memory& gpu) const { return verdictOf(gpu, m_scenario.headroomPercent) <= m_goal; }

    bool gpusHold(const Placement& placement) const
    {
        return std::ranges::all_of(usageOf(placement).gpus, [&](const Memory& gpu) { return holds(gpu); });
    }

    std::optional<Placement> fitting(Count level) const
    {
        Placement placement = atLevel(level);
        const bool maySplit = placement.split.empty() && m_scenario.rig.gpus.size() > 1 && placement.gpuLayers > 0;
        if (!gpusHold(placement)) {
            if (!maySplit)
                return std::nullopt;
            packFromLastGpu(placement);
            if (!gpusHold(placement))
                return std::nullopt;
        }
        if (maySplit)
            favourFastGpus(placement);
        return placement;
    }

    /// Layers without their experts are light, so an even count of layers is no even split.
    void packFromLastGpu(Placement& placement) const
    {
        std::vector<double>& slots = placement.split;
        slots.assign(m_scenario.rig.gpus.size(), 0);
        Count left = *placement.gpuLayers;
        for (std::size_t gpu = slots.size() - 1; gpu > 0; --gpu) {
            const auto take = [&](Count count) {
                slots[gpu] = real(count);
                slots.front() = real(left - count);
            };
            const Count count = lastWhere(0, left, [&](Count candidate) {
                take(candidate);
                return holds(usageOf(placement).gpus[gpu]);
            });
            take(count);
            left -= count;
        }
    }

    void favourFastGpus(Placement& placement) const
    {
        const std::vector<Gpu>& gpus = m_scenario.rig.gpus;
        Placement trial = placement;
        trial.split = layOut(m_scenario, *m_scenario.sized, placement).slotsByGpu();

        for (std::size_t fast = 0; fast < gpus.size(); ++fast) {
            for (std::size_t slow = 0; slow < gpus.size(); ++slow) {
                while (gpus[slow].device->bandwidth < gpus[fast].device->bandwidth && trial.split[slow] > 0) {
                    Placement moved = trial;
                    --moved.split[slow];
                    ++moved.split[fast];
                    if (!gpusHold(moved))
                        break;
                    placement = trial = moved;
                }
            }
        }
    }

    const Scenario& m_scenario;
    Verdict m_goal;
    Count m_slots;
    Count m_expertLevels;
};

} // namespace

Placement resolvePlacement(const Scenario& scenario)
{
    if (!scenario.placement.automatic)
        return scenario.placement;
    if (scenario.engine() != Engine::LlamaCpp || scenario.rig.gpus.empty() || scenario.rig.hasOneMemory())
        return {.split = scenario.placement.split};

    const Search roomy(scenario, Verdict::Fits);
    Placement first = roomy.fastest();
    if (roomy.usageOf(first).verdict != Verdict::TooBig)
        return first;
    // RAM overflows. Giving up the GPUs' headroom may relieve it.
    Placement second = Search(scenario, Verdict::Tight).fastest();
    return roomy.usageOf(second).verdict == Verdict::TooBig ? first : second;
}

} // namespace rigfit
