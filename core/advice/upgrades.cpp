#include "core/advice/upgrades.h"

#include "core/advice/modelsearch.h"
#include "core/advice/rigcandidates.h"
#include "core/plan/curves.h"

#include <algorithm>
#include <map>

namespace rigfit {

namespace {

/// Placed by its engine, so that each rig is at its best.
Outcome placedAfresh(const Scenario& scenario)
{
    if (auto automatic = scenario.engine().placedAutomatically(scenario))
        return Outcome(std::move(*automatic));
    auto arranged = bestArranged(scenario, 1);
    if (!arranged)
        return Outcome(scenario);
    arranged->complete();
    return std::move(*arranged);
}

class Upgrades {
public:
    Upgrades(const RigQuery& query, const Market& market)
        : m_query(query), m_own(query.scenario.rig), m_shop(market, query.prices), m_host(market.hostLike(m_own.ram))
    {
        add(UpgradeKind::Nothing, placedAfresh(query.scenario), {});
        for (const Bytes size : m_own.hasOneMemory() ? std::span<const Bytes>() : m_host.ramSizes) {
            if (size > m_own.ram.size)
                add(UpgradeKind::MoreRam, placedAfresh(withRam(query.scenario, size)), {ramPart(size)});
        }
    }

    void consider(const Gpu& gpu)
    {
        const bool isClosed = !m_own.gpus.empty() && m_own.gpus.front().device->isWholeMachine();
        if (gpu.device->isWholeMachine() != isClosed || !m_shop.gpus(gpu, 1).each || m_own.gpus == std::vector{gpu})
            return;
        if (isClosed) {
            add(UpgradeKind::OtherMachine, placedAfresh(withGpus(m_query.scenario, {gpu})), {m_shop.gpus(gpu, 1)});
            return;
        }
        if (!m_host.takes(*gpu.device))
            return;
        if (!m_own.gpus.empty())
            addCard(UpgradeKind::CardInstead, {gpu});
        std::vector<Gpu> both = m_own.gpus;
        both.push_back(gpu);
        // Cards of two vendors would need the Vulkan backend for both.
        if (std::ssize(both) <= std::min(m_host.slots, m_query.targets.mostCardsOf(*gpu.device)) &&
            both.front().device->vendor == gpu.device->vendor)
            addCard(UpgradeKind::CardBeside, both);
    }

    /// Today's is the first.
    RigRows take() { return std::move(m_rows); }

private:
    static Scenario withRam(Scenario scenario, Bytes size)
    {
        scenario.rig.ram.size = size;
        return scenario;
    }

    /// Half of the slots are taken to be free, so up to twice the size the old modules stay.
    PricedPart ramPart(Bytes size) const
    {
        PricedPart part = m_shop.ram(m_host, size <= m_own.ram.size * 2 ? size - m_own.ram.size : size);
        part.name = m_own.ram.id;
        return part;
    }

    /// With the least more RAM that makes it fit, if it needs any.
    void addCard(UpgradeKind kind, const std::vector<Gpu>& gpus)
    {
        const Scenario scenario = withGpus(m_query.scenario, gpus);
        const PricedPart card = m_shop.gpus(gpus.back(), 1);
        if (scenario.engine().obstacleTo(scenario))
            return;
        Outcome outcome = placedAfresh(scenario);
        if (outcome.plan.verdict() == Verdict::Fits) {
            add(kind, std::move(outcome), {card});
            return;
        }
        for (auto size = std::ranges::upper_bound(m_host.ramSizes, m_own.ram.size); size != m_host.ramSizes.end();
             ++size) {
            if (Outcome larger = placedAfresh(withRam(scenario, *size)); larger.plan.verdict() == Verdict::Fits) {
                add(kind, std::move(larger), {card, ramPart(*size)});
                return;
            }
        }
    }

    void add(UpgradeKind kind, Outcome outcome, std::vector<PricedPart> parts)
    {
        if (kind != UpgradeKind::Nothing && !isAdvisable(outcome.plan))
            return;
        Machine machine{.parts = std::move(parts)};
        machine.price = sumOf(machine.parts);
        machine.watts = m_shop.machineOf(outcome.scenario).watts;
        m_rows.emplace_back(std::move(outcome), std::move(machine)).upgrade = kind;
    }

    const RigQuery& m_query;
    const Rig& m_own;
    Shop m_shop;
    const Host& m_host;
    RigRows m_rows;
};

/// More RAM is listed whatever it does for this model, as it may open others.
bool isWorthListing(const RigRow& row, const RigRow& today)
{
    constexpr double noticeable = 0.9; // of a request's time
    return row.isToday() || row.upgrade == UpgradeKind::MoreRam || !today.outcome.plan.fitsAsTrained() ||
           row.service.seconds() <= noticeable * today.service.seconds();
}

/// The picks, the unbeaten, and the cheapest few of each kind.
void keepTheBestUpgrades(RigRows& ranked)
{
    constexpr Count ofEachKind = 5;
    std::map<UpgradeKind, Count> kept;
    std::erase_if(ranked, [&](const RigRow& row) {
        return row.picks.empty() && !row.unbeaten && (!isSureBuy(row) || ++kept[*row.upgrade] > ofEachKind);
    });
}

UpgradeGain gainOver(const RigRow& today, Tokens contextToday, const RigRow& row)
{
    UpgradeGain gain{.context = reachOf(row.outcome)};
    gain.moreContext = gain.context - contextToday;
    if (today.outcome.plan.runs() && row.outcome.plan.runs()) {
        gain.speed = row.speed() / today.speed();
        gain.firstToken = today.wait() / row.wait();
    }
    return gain;
}

} // namespace

RigAdvice adviseUpgrades(const RigQuery& query, std::span<const DevicePtr> devices, const Market& market,
                         std::span<const ModelPtr> models, Sizer& sizer)
{
    Upgrades upgrades(query, market);
    for (const DevicePtr& device : query.filter.among(devices)) {
        for (const Bytes size : device->sizes)
            upgrades.consider({device, size});
    }
    const RigJudge judge(query);
    RigRows rows = upgrades.take();
    const RigRow today = rows.front();
    RigAdvice advice{.anyHoldsModel = rows.size() > 1 || today.outcome.plan.runs()};
    if (std::ranges::none_of(rows, [&](const RigRow& row) { return judge.suits(row); }))
        advice.relaxations = judge.relaxationsAmong(rows);
    std::erase_if(
        rows, [&](const RigRow& row) { return !row.isToday() && !(judge.meets(row) && isWorthListing(row, today)); });
    judge.rank(rows);
    keepTheBestUpgrades(rows);
    advice.rows.assign(std::move_iterator(rows.begin()), std::move_iterator(rows.end()));

    ModelGate gate(query.scenario, models, sizer);
    const Tokens contextToday = reachOf(today.outcome);
    for (RigRow& row : advice.rows) {
        row.gain = gainOver(today, contextToday, row);
        if (!row.isToday())
            row.gain.opens = gate.openedBy(row.rig());
    }
    return advice;
}

} // namespace rigfit
