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
#include <set>

namespace rigfit::llamacpp {

namespace {

struct Candidate {
    Placement placement;
    Verdict verdict = Verdict::TooBig;
    /// Seconds of a step or, if it is too big, the load of the fullest memory.
    double cost = std::numeric_limits<double>::max();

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
        const bool triesFewer = unequal && (m_best.verdict != Verdict::TooBig || plainAnswer() != false);
        for (std::size_t used = m_byRank.size() - (m_tookOwnSplit ? 0 : 1); triesFewer && used > 0; --used)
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

    /// Whether any placement meets the goal, where that can be told without a search.
    std::optional<bool> plainAnswer()
    {
        const Usage allInRam = usageOf(layoutOf(atLevel(m_slots, 0)));
        if (allInRam.verdict <= m_goal)
            return true;
        if (allInRam.host.weights + allInRam.host.cache() > allInRam.total().usable)
            return false;
        if (usageOf(layoutOf(atLevel(0, 0))).verdict <= m_goal)
            return true;
        if (!m_maySplit)
            return std::nullopt;
        // More layers may be held than fewer where they balance a draft's split, allow another order of filling, or
        // spare the first GPU the buffer for weights in RAM.
        const bool mayHoldMore = m_scenario.draft || m_scenario.rig.hasUnlikeGpus() || !holds(allInRam.gpus.front());
        std::optional<bool> answer = false;
        for (const Count ofExperts : std::set{Count{0}, expertLevels()}) {
            const Placement most = mostInRam(ofExperts);
            if (!pooled().hold(most, m_byRank.size()))
                continue;
            const auto split = held(most, {m_byRank.size()});
            if (split && usageOf(layoutOf(*split)).verdict <= m_goal)
                return true;
            if (split || mayHoldMore)
                answer.reset();
        }
        return answer;
    }

private:
    struct Gpus {
        std::size_t used = 0; ///< the fastest so many
        bool packed = false;  ///< even where llama.cpp's own split would hold
    };

    void consider(const Placement& placement, Verdict worst = Verdict::TooBig)
    {
        const Layout layout = layoutOf(placement);
        const Usage usage = usageOf(layout);
        if (usage.verdict > worst)
            return;
        Candidate candidate{placement, usage.verdict,
                            usage.verdict == Verdict::TooBig ? usage.fullest().load()
                                                             : secondsOfStep(m_scenario, layout)};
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
        climb(expertLevels(), gpus);
        if (expertLevels() > 0)
            climb(0, gpus);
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
        const auto lowestNear = [&](Count guess, const auto& isEnough) {
            return lastWhereNear(std::min(guess, last) - 1, last - 1,
                                 [&](Count level) { return !isEnough(atLevel(level, ofExperts)); }) +
                   1;
        };
        Placement lowest = atLevel(last, ofExperts);
        const auto isHeld = [&](const Placement& placement) {
            auto split = held(placement, gpus);
            if (split)
                lowest = std::move(*split);
            return split.has_value();
        };
        Count level = likelyLevel(ofExperts, gpus.used);
        if (m_maySplit) {
            level = lowestNear(level, [&](const Placement& placement) { return pooled().hold(placement, gpus.used); });
            if (m_best.verdict <= m_goal && pooledSeconds(atLevel(level, ofExperts)) >= m_best.cost)
                return;
        }
        // A draft is split as the model is, so with fewer layers on the GPUs it may no longer be held.
        if (m_maySplit && m_scenario.draft) {
            while (level < last && !isHeld(atLevel(level, ofExperts)))
                ++level;
        } else {
            lowestNear(level, isHeld);
        }
        consider(lowest);
    }

    double pooledSeconds(const Placement& placement)
    {
        const Scenario& one = pooled().asOneGpu();
        return secondsOfStep(one, layoutFor(one.rig, *one.sized, placement));
    }

    /// The highest level that RAM holds, which leaves the GPUs the least.
    Placement mostInRam(Count ofExperts)
    {
        const auto ramHolds = [&](Count level) { return holds(pooled().usageAsOne(atLevel(level, ofExperts)).host); };
        return atLevel(lastWhere(0, ofExperts + m_slots, ramHolds), ofExperts);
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
        if (!(gpus.packed && splits) && gpusHold()) {
            m_tookOwnSplit = true;
            return placement;
        }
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
    bool m_tookOwnSplit = false;        ///< if not, every split of all the GPUs was packed
    Candidate m_best;
};

} // namespace

Placement fastestPlacement(const Scenario& scenario, Allocator allocate)
{
    const Candidate roomy = PlacementSearch(scenario, Verdict::Fits, allocate).fastest();
    // Where RAM overflows, giving up the GPUs' headroom may relieve it.
    if (roomy.verdict != Verdict::TooBig || plainlyHolds(scenario, Verdict::Tight, allocate) == false)
        return roomy.placement;
    const Candidate full = PlacementSearch(scenario, Verdict::Tight, allocate).fastest();
    return (full.verdict == Verdict::TooBig ? roomy : full).placement;
}

std::optional<bool> plainlyHolds(const Scenario& scenario, Verdict worst, Allocator allocate)
{
    return PlacementSearch(scenario, worst, allocate).plainAnswer();
}

} // namespace rigfit::llamacpp
