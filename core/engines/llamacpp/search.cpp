#include "core/engines/llamacpp/search.h"

#include "core/base/search.h"
#include "core/engine/commonsettings.h"
#include "core/engine/enginemodel.h"
#include "core/engines/llamacpp/pooledgpus.h"
#include "core/engines/llamacpp/settings.h"
#include "core/speed/step.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace rigfit::llamacpp {

namespace {

struct Candidate {
    Placement placement;
    Verdict verdict = Verdict::TooBig;
    double cost =
        std::numeric_limits<double>::max(); ///< seconds of a step or, if it is too big, the load of the fullest memory

    bool isRamFullest = false;

    /// Rounding must not decide between equals, of which the earlier is the plainer.
    bool beats(const Candidate& other) const
    {
        return verdict == other.verdict ? cost < other.cost * (1 - 1e-6) : verdict < other.verdict;
    }
};

double secondsOfStep(const Scenario& scenario, const Layout& layout)
{
    return fittedTimeModel().seconds(stepOf(scenario, workloadOf(scenario, layout, scenario.context), scenario.batch));
}

/// A step's time is close to a sum over layers, so the fastest placement fills the fastest GPUs and leaves the least in
/// RAM. This tries that for each number of GPUs, and for each way of moving weights to RAM.
class PlacementSearch {
public:
    /// `goal` is the worst verdict that a GPU may get.
    PlacementSearch(const Scenario& scenario, Verdict goal, Allocator allocate)
        : m_scenario(scenario), m_goal(goal), m_allocate(allocate), m_slots(slotCount(*scenario.sized)),
          m_byRank(scenario.rig.gpus.size()),
          m_maySplit(!scenario.isGiven(tensorSplit) && !splitsByTensor(scenario) && scenario.rig.gpus.size() > 1),
          m_lastTaken(m_byRank.size(), m_slots / std::max<Count>(std::ssize(m_byRank), 1))
    {
        std::iota(m_byRank.begin(), m_byRank.end(), 0);
    }

    Candidate fastest()
    {
        const bool unequal = m_maySplit && m_scenario.rig.hasUnlikeGpus();
        if (unequal)
            rankGpus();
        tryLeastInRam({m_byRank.size()});
        const bool wasPacked = !m_best.placement.split.empty();
        for (std::size_t used = m_byRank.size() - (wasPacked ? 1 : 0); unequal && used > 0 && !overflowsRam(); --used)
            tryLeastInRam({used, true});
        // Many channels of RAM can outrun a weak card.
        for (const Count level : {expertLevels(), expertLevels() + m_slots - 1, expertLevels() + m_slots}) {
            Placement placement = atLevel(level, expertLevels());
            if (unequal)
                placement.split = allOn(m_byRank.front(), 1);
            if (level > 0)
                consider(placement, m_goal);
        }
        return m_best;
    }

    bool anyHolds()
    {
        m_anyWillDo = true;
        const Usage allInRam = usageOf(layoutOf(atLevel(m_slots, 0)));
        if (allInRam.verdict <= m_goal)
            return true;
        if (allInRam.host.weights + allInRam.host.cache() > allInRam.total().usable)
            return false;
        tryLeastInRam({m_byRank.size()});
        return isSettled();
    }

private:
    struct Gpus {
        std::size_t used = 0; ///< the fastest so many
        bool packed = false;  ///< even where llama.cpp's own split would hold
    };

    bool isSettled() const { return m_best.verdict <= m_goal; }

    /// Which fewer GPUs would only make worse.
    bool overflowsRam() const { return m_best.verdict == Verdict::TooBig && m_best.isRamFullest; }

    void consider(const Placement& placement, Verdict worst = Verdict::TooBig)
    {
        const Layout layout = layoutOf(placement);
        const Usage usage = usageOf(layout);
        if (usage.verdict > worst)
            return;
        const bool isTimed = usage.verdict != Verdict::TooBig && !m_anyWillDo;
        Candidate candidate{placement, usage.verdict,
                            isTimed ? secondsOfStep(m_scenario, layout) : usage.fullest().load(), !usage.fullestGpu};
        if (candidate.beats(m_best))
            m_best = std::move(candidate);
    }

    void tryLeastInRam(Gpus gpus)
    {
        for (const Count level : {0, 1}) { // the second also ends pipelining, whose copies may be what does not fit
            if (const auto placement = held(atLevel(level, expertLevels()), gpus)) {
                consider(*placement);
                return;
            }
        }
        const auto search = m_anyWillDo && m_maySplit ? &PlacementSearch::fillRam : &PlacementSearch::climb;
        (this->*search)(expertLevels(), gpus);
        if (expertLevels() > 0 && !(m_anyWillDo && isSettled()))
            (this->*search)(0, gpus);
    }

    Count expertLevels() const { return m_scenario.sized->hasExperts() ? m_slots - 1 : 0; }

    /// Each level moves a little more to RAM than the one before: first the experts of so many layers, then layers.
    Placement atLevel(Count level, Count ofExperts) const
    {
        return {.gpuLayers = m_slots - std::max<Count>(level - ofExperts, 0),
                .cpuMoeLayers = std::min(level, ofExperts),
                .split = givenSplit(m_scenario),
                .byTensor = splitsByTensor(m_scenario)};
    }

    /// Tries the lowest level that the GPUs hold, or else the last, unless even the pooled GPUs would be too slow.
    void climb(Count ofExperts, Gpus gpus)
    {
        const Count last = ofExperts + m_slots;
        const auto lowestNear = [&](Count guess, const auto& isHeld) {
            return lastWhereNear(std::min(guess, last) - 1, last - 1,
                                 [&](Count level) { return !isHeld(atLevel(level, ofExperts)); }) +
                   1;
        };
        Count guess = likelyLevel(ofExperts, gpus.used);
        if (m_maySplit && isSettled()) {
            guess = lowestNear(guess, [&](const Placement& placement) { return pooled().hold(placement, gpus.used); });
            const Scenario& one = pooled().asOneGpu();
            if (secondsOfStep(one, layoutFor(one.rig, *one.sized, atLevel(guess, ofExperts))) >= m_best.cost)
                return;
        }
        Placement lowest = atLevel(last, ofExperts);
        lowestNear(guess, [&](const Placement& placement) {
            auto split = held(placement, gpus);
            if (split)
                lowest = std::move(*split);
            return split.has_value();
        });
        consider(lowest);
    }

    /// Tries the highest level that RAM holds, which is the easiest to split.
    void fillRam(Count ofExperts, Gpus gpus)
    {
        const Count level = lastWhere(1, ofExperts + m_slots, [&](Count tried) {
            return holds(pooled().usageAsOne(atLevel(tried, ofExperts)).host);
        });
        if (const auto placement = held(atLevel(level, ofExperts), gpus))
            consider(*placement);
    }

    /// The first level that frees what the GPUs together lack, if each layer has an equal part of the cache.
    Count likelyLevel(Count ofExperts, std::size_t used)
    {
        const std::vector<SizedLayer>& layers = m_scenario.sized->layers;
        Memory gpus;
        if (m_maySplit) {
            gpus = pooled().memoryFor(atLevel(1, ofExperts), used);
        } else {
            const Usage usage = usageOf(layoutOf(atLevel(1, ofExperts)));
            gpus = usage.onGpus();
            gpus.usable = gpus.usable.scaled(usage.fillFor(m_goal));
        }
        double lacking = -gpus.free().real();
        Count level = 1;
        for (; lacking > 0 && level < ofExperts + m_slots - 1; ++level) {
            const SizedLayer& layer = layers[level < ofExperts ? level : level - ofExperts];
            if (level < ofExperts || ofExperts == 0)
                lacking -= layer.experts.bytes.real();
            if (level >= ofExperts)
                lacking -= layer.dense.bytes.real() + gpus.cache().real() / real(m_slots - 1);
        }
        return level;
    }

    const PooledGpus& pooled()
    {
        return m_pooled ? *m_pooled : m_pooled.emplace(m_scenario, m_byRank, m_goal, m_allocate);
    }

    Layout layoutOf(const Placement& placement) const
    {
        return layoutFor(m_scenario.rig, *m_scenario.sized, placement);
    }
    Usage usageOf(const Layout& layout) const { return m_allocate(m_scenario, layout, m_scenario.context); }
    bool holds(const Memory& gpu) const { return verdictOf(gpu, m_scenario.number(common::headroom)) <= m_goal; }

    std::vector<double> allOn(std::size_t gpu, Count slots) const
    {
        std::vector<double> split(m_byRank.size());
        split[gpu] = real(slots);
        return split;
    }

    void rankGpus()
    {
        std::vector<double> seconds(m_byRank.size());
        for (std::size_t gpu = 0; gpu < seconds.size(); ++gpu)
            seconds[gpu] = secondsOfStep(m_scenario, layoutOf({.split = allOn(gpu, 1)}));
        std::ranges::stable_sort(m_byRank, {}, [&](std::size_t gpu) { return seconds[gpu]; });
    }

    /// The placement with a split that the GPUs hold, if there is one.
    std::optional<Placement> held(Placement placement, Gpus gpus)
    {
        const auto gpusHold = [&] {
            return std::ranges::all_of(usageOf(layoutOf(placement)).gpus,
                                       [&](const Memory& gpu) { return holds(gpu); });
        };
        const bool splits = m_maySplit && placement.gpuLayers > 0;
        if (!(gpus.packed && splits) && gpusHold())
            return placement;
        if (!splits || !pooled().hold(placement, gpus.used))
            return std::nullopt;
        pack(placement, gpus.used);
        return gpusHold() ? std::optional(placement) : std::nullopt;
    }

    /// Fills the GPUs from both ends of the model, which leaves the slowest what the others cannot take.
    void pack(Placement& placement, std::size_t used)
    {
        const std::size_t slowest = m_byRank[used - 1];
        std::vector<double>& slots = placement.split;
        slots = allOn(slowest, *placement.gpuLayers);
        const auto fill = [&](std::size_t gpu) {
            if (std::ranges::count(std::span(m_byRank).first(used), gpu) == 0)
                return;
            const auto left = static_cast<Count>(slots[slowest]);
            const auto take = [&](Count count) {
                slots[gpu] = real(count);
                slots[slowest] = real(left - count);
            };
            m_lastTaken[gpu] = lastWhereNear(std::min(m_lastTaken[gpu], left), left, [&](Count count) {
                take(count);
                return holds(usageOf(layoutOf(placement)).gpus[gpu]);
            });
            take(m_lastTaken[gpu]);
        };
        for (std::size_t gpu = 0; gpu < slowest; ++gpu)
            fill(gpu);
        for (std::size_t gpu = slots.size() - 1; gpu > slowest; --gpu)
            fill(gpu);
    }

    const Scenario& m_scenario;
    Verdict m_goal;
    Allocator m_allocate;
    Count m_slots;
    std::vector<std::size_t> m_byRank; ///< the GPUs, fastest first
    bool m_maySplit;
    std::vector<Count> m_lastTaken;     ///< the slots that each GPU was last packed with, as the next guess
    std::optional<PooledGpus> m_pooled; ///< made once the plainest placement has failed
    bool m_anyWillDo = false;
    Candidate m_best;
};

} // namespace

Placement fastestPlacement(const Scenario& scenario, Allocator allocate)
{
    const Candidate roomy = PlacementSearch(scenario, Verdict::Fits, allocate).fastest();
    // Where RAM overflows, giving up the GPUs' headroom may relieve it.
    if (roomy.verdict != Verdict::TooBig || !anyPlacementHolds(scenario, Verdict::Tight, allocate))
        return roomy.placement;
    return PlacementSearch(scenario, Verdict::Tight, allocate).fastest().placement;
}

bool anyPlacementHolds(const Scenario& scenario, Verdict worst, Allocator allocate)
{
    return PlacementSearch(scenario, worst, allocate).anyHolds();
}

} // namespace rigfit::llamacpp
