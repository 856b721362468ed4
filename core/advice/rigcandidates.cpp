#include "core/advice/rigcandidates.h"

#include "core/base/parallel.h"
#include "core/engine/request.h"
#include "core/plan/ladder.h"
#include "core/plan/microbatch.h"
#include "core/plan/speedups.h"

#include <algorithm>

namespace rigfit {

namespace {

/// The least RAM in which the plan keeps its headroom.
Bytes ramNeededBy(const Plan& plan)
{
    return plan.usage.host.used().scaled(100 / (100 - plan.usage.headroomPercent)) + assumed::ramKeptBySystem;
}

/// The same plan with other RAM that holds it. Only an engine that places itself would lay it out anew, and only for
/// another speed.
Outcome inRam(Outcome outcome, const Ram& ram)
{
    Scenario& scenario = outcome.scenario;
    const bool mayMove = scenario.engine().placesItself(scenario) && ram.bandwidth != scenario.rig.ram.bandwidth;
    scenario.rig.ram = ram;
    return mayMove ? Outcome(std::move(scenario), Depth::AtContext)
                   : Outcome(std::move(scenario), std::move(outcome.plan.layout));
}

/// The placement that automatic search finds, spelled out, if it moves nothing but experts. It takes the micro-batch
/// that the plan would be offered.
std::optional<Outcome> withExpertsInRam(const Scenario& scenario)
{
    const EngineModel& engine = scenario.engine();
    const auto automatic = scenario.sized->hasExperts() ? engine.placedAutomatically(scenario) : std::nullopt;
    if (!automatic)
        return std::nullopt;
    const auto movesOnlyExperts = [&](const Layout& layout) {
        return layout.cpuMoeLayers > 0 && layout.gpuLayers == slotCount(*scenario.sized);
    };
    const Layout layout = engine.place(*automatic);
    if (!movesOnlyExperts(layout))
        return std::nullopt;
    Scenario placed = scenario;
    placed.settings = engine.spelledOut(*automatic, layout, engine.allocate(*automatic, layout, scenario.context));
    Outcome outcome(std::move(placed), Depth::AtContext);
    const Setting* microBatch = engine.traits().microBatch;
    if (microBatch != nullptr && !scenario.isGiven(*microBatch)) {
        if (auto offer = microBatchOfferFor(outcome, Depth::AtContext);
            offer && movesOnlyExperts(offer->outcome.plan.layout))
            return std::move(offer->outcome);
    }
    return outcome;
}

/// Beside the user's own: one that runs on any device, and one that is made for many cards and many users.
std::vector<const EngineModel*> otherEngines(const Scenario& scenario)
{
    const EngineTraits& own = scenario.engine().traits();
    std::vector<const EngineModel*> others;
    if (!own.offloads && !own.release.empty())
        others.push_back(engines().front());
    const bool isCheckpoint = scenario.model().container != Container::Gguf;
    for (const EngineModel* engine : engines()) {
        if (engine->traits().replicas != nullptr && own.replicas == nullptr && isCheckpoint)
            others.push_back(engine);
    }
    return others;
}

/// What a search need not try.
struct Bounds {
    std::optional<double> budget;
    Count leastCards = 1;
};

class Candidates {
public:
    Candidates(const RigQuery& query, const Shop& shop, const RigJudge& judge, Bounds bounds)
        : m_query(query), m_shop(shop), m_judge(judge), m_bounds(bounds)
    {
    }

    bool mayAfford(const Gpu& gpu, Count cards) const
    {
        return !m_bounds.budget || mayAfford(m_shop.gpus(gpu, cards).amount());
    }

    /// `bare` has one GPU.
    void addRigsOf(Scenario bare, Count leastCards = 1)
    {
        const Gpu gpu = bare.rig.gpus.front();
        if (gpu.device->isWholeMachine()) {
            addSystem(bare);
            return;
        }
        if (!m_query.keepsRam) // until the plan has said what it needs
            bare.rig.ram = {.size = limits::memory};
        const bool isPriced = m_shop.gpus(gpu, 1).each.has_value();
        bool isServed = false;
        for (const Count cards : {1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16}) {
            if (cards > m_query.targets.mostCardsOf(*gpu.device) || !mayAfford(gpu, cards) ||
                (isServed && (cards > 4 || m_query.filter.fewestCards)))
                break;
            if (cards < std::max(leastCards, m_bounds.leastCards))
                continue;
            bare.rig.gpus.assign(cards, gpu);
            const RigRow* added = addCards(bare);
            isServed = isServed || (added != nullptr && m_judge.suits(*added, Target::Budget));
            if ((added == nullptr || added->outcome.plan.verdict() != Verdict::Fits) && !isServed &&
                cards <= (isPriced ? 2 : 1))
                addWithExpertsInRam(bare, isPriced);
        }
    }

    /// In the quants that its users would choose on this device. For a few users, a serving engine is worth its set-up
    /// only where it makes several cards work as one.
    void addUnderOtherEngine(const Scenario& bare, Sizer& sizer)
    {
        constexpr Count crowd = 4;
        const Gpu& gpu = bare.rig.gpus.front();
        const bool isForFew = bare.batch < crowd && bare.engine().traits().replicas != nullptr;
        if (isForFew && (gpu.device->isWholeMachine() || !m_shop.gpus(gpu, 1).each))
            return;
        Ladder ladder = ladderFor(bare, sizer);
        if (ladder.start.engine().obstacleTo(ladder.start))
            return;
        addRigsOf(std::move(ladder.start), isForFew ? 2 : 1);
        if (bare.batch >= crowd &&
            !ladder.above.empty()) // 8 bits need no unpacking, which a crowd's steps are bound by
            addRigsOf(std::move(ladder.above.back()));
    }

    RigRows take() { return std::move(m_rows); }

private:
    bool mayAfford(std::optional<double> price) const
    {
        return !m_bounds.budget || (price && *price <= *m_bounds.budget);
    }

    const RigRow* add(std::optional<Outcome> outcome, Machine machine)
    {
        return outcome && isAdvisable(outcome->plan) ? &m_rows.emplace_back(std::move(*outcome), std::move(machine))
                                                     : nullptr;
    }

    void addSystem(const Scenario& scenario)
    {
        const Gpu& gpu = scenario.rig.gpus.front();
        if (auto whole = bestArranged(scenario, 1))
            add(std::move(whole), m_shop.system(gpu));
        else
            add(withExpertsInRam(scenario), m_shop.system(gpu));
    }

    const RigRow* addCards(Scenario scenario)
    {
        if (!m_query.keepsRam && scenario.engine().placesItself(scenario)) { // so that it is mostly placed once
            if (const auto likely = m_shop.cheapestFor(scenario.rig, 1, scenario.sized->file))
                scenario.rig.ram.bandwidth = likely->host->ram.bandwidth;
        }
        auto outcome = bestArranged(scenario, scenario.batch);
        if (!outcome)
            return nullptr;
        const Count replicas = outcome->plan.layout.replicas;
        const Bytes needed = m_query.keepsRam ? scenario.rig.ram.size : ramNeededBy(outcome->plan);
        auto machine = m_shop.cheapestFor(scenario.rig, replicas, needed);
        if (!machine)
            return nullptr;
        if (m_query.keepsRam) {
            Machine asGiven = m_shop.machineOf(outcome->scenario);
            return add(std::move(outcome), std::move(asGiven));
        }
        Outcome hosted = inRam(std::move(*outcome), *machine->host->ramOf(needed));
        return add(std::move(hosted), std::move(*machine));
    }

    void addWithExpertsInRam(const Scenario& scenario, bool inEveryHost)
    {
        auto placed = withExpertsInRam(scenario);
        if (!placed)
            return;
        const Bytes needed = ramNeededBy(placed->plan);
        if (m_query.keepsRam) {
            Machine asGiven = m_shop.machineOf(placed->scenario);
            add(std::move(placed), std::move(asGiven));
            return;
        }
        const auto cheapest = inEveryHost ? std::nullopt : m_shop.cheapestFor(scenario.rig, 1, needed);
        Rig rig = scenario.rig;
        for (const Host& host : m_shop.market().hosts) {
            const auto ram = host.ramOf(needed);
            if (!ram || !Shop::hostsFor(host, scenario.rig, 1) || (cheapest && cheapest->host != &host))
                continue;
            rig.ram = *ram;
            if (Machine machine = m_shop.assemble(rig, host, 1); mayAfford(machine.price))
                add(inRam(*placed, *ram), std::move(machine));
        }
    }

    const RigQuery& m_query;
    const Shop& m_shop;
    const RigJudge& m_judge;
    Bounds m_bounds;
    RigRows m_rows;
};

RigRows candidatesAmong(const RigQuery& query, std::span<const DevicePtr> devices, const Market& market, Sizer& sizer,
                        Bounds bounds)
{
    std::vector<Scenario> bases{bareOf(query.scenario)};
    for (const EngineModel* engine : query.anyEngine ? otherEngines(query.scenario) : std::vector<const EngineModel*>())
        bases.push_back(bareOf(withEngine(query.scenario, *engine, sizer)));

    const Shop shop(market, query.prices);
    const RigJudge judge(query);
    const std::vector<DevicePtr> chosen = query.filter.among(devices);
    auto byDevice = madeInParallel(chosen.size(), [&](std::size_t index) {
        Candidates candidates(query, shop, judge, bounds);
        for (const Bytes size : chosen[index]->sizes) {
            if (!candidates.mayAfford({chosen[index], size}, 1))
                continue;
            for (const Scenario& base : bases) {
                Scenario scenario = base;
                scenario.rig.gpus = {{chosen[index], size}};
                if (&base != &bases.front())
                    candidates.addUnderOtherEngine(scenario, sizer);
                else if (!scenario.engine().obstacleTo(scenario))
                    candidates.addRigsOf(std::move(scenario));
            }
        }
        return candidates.take();
    });
    RigRows rows;
    for (RigRows& some : byDevice)
        rows.splice(rows.end(), some);
    return rows;
}

} // namespace

Scenario bareOf(const Scenario& scenario)
{
    return withUsualPlacement(withGpus(scenario, {}));
}

bool isAdvisable(const Plan& plan)
{
    return plan.runsWholeBatch() && !plan.has(Caveat::NeedsOtherRelease) && !plan.has(Caveat::IdleGpus) &&
           !plan.has(Caveat::NotInMlx);
}

std::optional<Outcome> bestArranged(const Scenario& scenario, Count mostReplicas)
{
    constexpr Count gpusOfOneServer = 8;
    const EngineModel& engine = scenario.engine();
    const Count gpus = std::ssize(scenario.rig.gpus);
    std::optional<Outcome> best;
    const auto rankOf = [](const Outcome& outcome) {
        return std::pair(outcome.plan.verdict(), outcome.service().seconds());
    };
    const auto consider = [&](Scenario arranged) {
        Layout layout = engine.place(arranged);
        if (engine.allocate(arranged, layout, arranged.context).verdict == Verdict::TooBig) // spares a plan
            return;
        Outcome outcome(std::move(arranged), std::move(layout));
        if (isAdvisable(outcome.plan) && (!best || rankOf(outcome) < rankOf(*best)))
            best = std::move(outcome);
    };
    if (gpus <= gpusOfOneServer)
        consider(engine.onEveryGpu(scenario).value_or(scenario));
    const Setting* setting = engine.traits().replicas;
    for (Count replicas = 2; setting != nullptr && replicas <= std::min(gpus, mostReplicas); ++replicas) {
        if (gpus % replicas != 0)
            continue;
        Scenario copies = scenario;
        copies.settings.set(*setting, real(replicas));
        consider(std::move(copies));
    }
    return best;
}

RigRows rigsThatHold(const RigQuery& query, std::span<const DevicePtr> devices, const Market& market, Sizer& sizer)
{
    return candidatesAmong(query, devices, market, sizer, {});
}

RigRows rigsThatSuit(const RigQuery& query, std::span<const DevicePtr> devices, const Market& market, Sizer& sizer,
                     Count leastCards)
{
    RigRows rows = candidatesAmong(query, devices, market, sizer, {query.targets.budget, leastCards});
    const RigJudge judge(query);
    std::erase_if(rows, [&](const RigRow& row) { return !judge.suits(row); });
    return rows;
}

} // namespace rigfit
