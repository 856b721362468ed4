#include "core/engines/llamacpp/search.h"

#include "core/base/search.h"
#include "core/engine/commonsettings.h"
#include "core/engine/enginemodel.h"
#include "core/engines/llamacpp/settings.h"
#include "core/speed/step.h"

#include <algorithm>
#include <numeric>

namespace rigfit::llamacpp {

namespace {

struct Candidate {
    Placement placement;
    Verdict verdict = Verdict::TooBig;
    double cost = 0; ///< seconds of a step or, if it is too big, the load of the fullest memory

    /// Rounding must not decide between equals, of which the earlier is the plainer.
    bool beats(const Candidate& other) const
    {
        return verdict == other.verdict ? cost < other.cost * (1 - 1e-6) : verdict < other.verdict;
    }
};

/// A step's time is close to a sum over layers, so the fastest placement fills the fastest GPUs and leaves the least in
/// RAM. This tries that for each number of GPUs, and for each way of moving weights to RAM.
class PlacementSearch {
public:
    /// `goal` is the worst verdict that a GPU may get.
    PlacementSearch(const Scenario& scenario, Verdict goal)
        : m_scenario(scenario), m_goal(goal), m_slots(slotCount(*scenario.sized)), m_byRank(scenario.rig.gpus.size()),
          m_maySplit(!scenario.isGiven(tensorSplit) && !splitsByTensor(scenario) && scenario.rig.gpus.size() > 1),
          m_lastTaken(m_byRank.size(), m_slots / std::max<Count>(std::ssize(m_byRank), 1))
    {
        std::iota(m_byRank.begin(), m_byRank.end(), 0);
    }

    Candidate fastest()
    {
        const std::vector<Gpu>& gpus = m_scenario.rig.gpus;
        const bool unequal = m_maySplit && m_scenario.rig.hasUnlikeGpus();
        if (unequal)
            rankGpus();
        Candidate best = leastInRam(gpus.size());
        const auto consider = [&](const Candidate& candidate) { best = candidate.beats(best) ? candidate : best; };
        for (std::size_t used = gpus.size(); unequal && used > 0; --used)
            consider(leastInRam(used, true));
        // Many channels of RAM can outrun a weak card.
        for (const Count level : {expertLevels(), expertLevels() + m_slots - 1, expertLevels() + m_slots}) {
            Placement placement = atLevel(level, expertLevels());
            if (unequal)
                placement.split = allOn(m_byRank.front(), 1);
            if (const Candidate candidate = judged(placement); level > 0 && candidate.verdict <= m_goal)
                consider(candidate);
        }
        return best;
    }

    Candidate leastInRam(std::size_t used, bool packed = false) const
    {
        for (const Count level : {0, 1}) { // the second also ends pipelining, whose copies may be what does not fit
            if (const auto placement = held(atLevel(level, expertLevels()), used, packed))
                return judged(*placement);
        }
        Candidate expertsFirst = climb(expertLevels(), used, packed);
        if (expertLevels() == 0)
            return expertsFirst;
        const Candidate wholeLayers = climb(0, used, packed);
        return wholeLayers.beats(expertsFirst) ? wholeLayers : expertsFirst;
    }

private:
    Count expertLevels() const { return m_scenario.sized->hasExperts() ? m_slots - 1 : 0; }

    /// Each level moves a little more to RAM than the one before: first the experts of so many layers, then layers.
    Placement atLevel(Count level, Count ofExperts) const
    {
        return {.gpuLayers = m_slots - std::max<Count>(level - ofExperts, 0),
                .cpuMoeLayers = std::min(level, ofExperts),
                .split = givenSplit(m_scenario),
                .byTensor = splitsByTensor(m_scenario)};
    }

    Candidate climb(Count ofExperts, std::size_t used, bool packed) const
    {
        const auto at = [&](Count level) { return held(atLevel(level, ofExperts), used, packed); };
        const Count last = ofExperts + m_slots;
        const Count level = lastWhereNear(std::min(likelyLevel(ofExperts), last) - 1, last - 1,
                                          [&](Count candidate) { return !at(candidate); }) +
                            1;
        return judged(at(level).value_or(atLevel(last, ofExperts)));
    }

    /// The first level that frees what the GPUs together lack, if each layer has an equal part of the cache.
    Count likelyLevel(Count ofExperts) const
    {
        const std::vector<SizedLayer>& layers = m_scenario.sized->layers;
        const Usage usage = usageOf(layoutOf(atLevel(1, ofExperts)));
        const Memory gpus = usage.onGpus();
        const double fill = usage.fillFor(m_goal);
        double lacking = gpus.used().real() - fill * gpus.usable.real();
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

    Layout layoutOf(const Placement& placement) const
    {
        return layoutFor(m_scenario.rig, *m_scenario.sized, placement);
    }
    Usage usageOf(const Layout& layout) const
    {
        return m_scenario.engine().allocate(m_scenario, layout, m_scenario.context);
    }
    bool holds(const Memory& gpu) const { return verdictOf(gpu, m_scenario.number(common::headroom)) <= m_goal; }

    double secondsOf(const Layout& layout) const
    {
        return fittedTimeModel().seconds(
            stepOf(m_scenario, workloadOf(m_scenario, layout, m_scenario.context), m_scenario.batch));
    }

    Candidate judged(const Placement& placement) const
    {
        const Layout layout = layoutOf(placement);
        const Usage usage = usageOf(layout);
        return {placement, usage.verdict,
                usage.verdict == Verdict::TooBig ? usage.fullest().load() : secondsOf(layout)};
    }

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
            seconds[gpu] = secondsOf(layoutOf({.split = allOn(gpu, 1)}));
        std::ranges::stable_sort(m_byRank, {}, [&](std::size_t gpu) { return seconds[gpu]; });
    }

    /// The placement with a split that the `used` fastest GPUs hold, if there is one. Unless it must be `packed`, that
    /// is llama.cpp's own split where possible.
    std::optional<Placement> held(Placement placement, std::size_t used, bool packed) const
    {
        const auto gpusHold = [&] {
            return std::ranges::all_of(usageOf(layoutOf(placement)).gpus,
                                       [&](const Memory& gpu) { return holds(gpu); });
        };
        const bool splits = m_maySplit && placement.gpuLayers > 0;
        if (!(packed && splits) && gpusHold())
            return placement;
        if (!splits)
            return std::nullopt;
        pack(placement, used);
        return gpusHold() ? std::optional(placement) : std::nullopt;
    }

    /// Fills the GPUs from both ends of the model, which leaves the slowest what the others cannot take.
    void pack(Placement& placement, std::size_t used) const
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
    Count m_slots;
    std::vector<std::size_t> m_byRank; ///< the GPUs, fastest first
    bool m_maySplit;
    mutable std::vector<Count> m_lastTaken; ///< the slots that each GPU was last packed with, as the next guess
};

} // namespace

Placement fastestPlacement(const Scenario& scenario)
{
    const Candidate roomy = PlacementSearch(scenario, Verdict::Fits).fastest();
    if (roomy.verdict != Verdict::TooBig)
        return roomy.placement;
    // RAM overflows. Giving up the GPUs' headroom may relieve it.
    const Candidate full = PlacementSearch(scenario, Verdict::Tight).fastest();
    return (full.verdict == Verdict::TooBig ? roomy : full).placement;
}

bool anyPlacementHolds(const Scenario& scenario, Verdict worst)
{
    return PlacementSearch(scenario, worst).leastInRam(scenario.rig.gpus.size()).verdict <= worst;
}

} // namespace rigfit::llamacpp
