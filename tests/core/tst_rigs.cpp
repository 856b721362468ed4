#include "core/advice/rigranking.h"
#include "core/advice/rigsearch.h"
#include "core/advice/upgrades.h"
#include "core/engine/request.h"
#include "tests/support/fixtures.h"

#include <QTest>

#include <algorithm>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

DevicePtr ratedCard(Count gib, double bandwidth, Count watts, DeviceClass deviceClass = DeviceClass::Workstation)
{
    Device device = *card(gib, bandwidth, deviceClass).device;
    device.id = std::string("card-").append(std::to_string(gib));
    device.watts = watts;
    return std::make_shared<const Device>(device);
}

double partOf(const RigRow& row, PartKind kind)
{
    const auto part = std::ranges::find(row.machine.parts, kind, &PricedPart::kind);
    return part == row.machine.parts.end() ? 0 : part->amount().value_or(-1);
}

bool hasPick(const RigRow& row, RigPick pick)
{
    return std::ranges::count(row.picks, pick) > 0;
}

} // namespace

class TestRigs : public QObject {
    Q_OBJECT

    Sizer m_sizer;
    DevicePtr m_small = ratedCard(16, 450, 150);
    DevicePtr m_middle = ratedCard(24, 900, 300);
    DevicePtr m_large = ratedCard(96, 1800, 600);
    DevicePtr m_server = ratedCard(80, 3000, 700, DeviceClass::DataCenter);
    Gpu m_mac = mac(128);
    Market m_market;

    std::vector<DevicePtr> devices() const { return {m_small, m_middle, m_large, m_server, m_mac.device}; }
    RigAdvice buy(const RigQuery& query) { return adviseRigs(query, devices(), m_market, m_sizer); }
    RigAdvice upgrade(const RigQuery& query) { return adviseUpgrades(query, devices(), m_market, {}, m_sizer); }
    void offer(const std::string& key, double usd, Condition condition = Condition::New,
               const char* date = "2030-06-01")
    {
        m_market.add(key, {.condition = condition, .usd = usd, .date = date});
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_market.hosts = {{"desk",
                           "Desk",
                           {"ddr4-2ch", {}, 50},
                           "udimm",
                           {gibibytes(32), gibibytes(64), gibibytes(128)},
                           2,
                           100,
                           true},
                          {"rack", "Rack", {"ddr4-8ch", {}, 200}, "rdimm", {gibibytes(128), gibibytes(512)}, 4, 200}};
        for (const auto& [key, usd] : {std::pair("host:desk", 600), std::pair("host:rack", 1500),
                                       std::pair("ram:udimm", 5), std::pair("ram:rdimm", 4)})
            offer(key, usd);
        offer(gpuOf(m_small).spec(), 400);
        offer(gpuOf(m_small).spec(), 100, Condition::Used, "2030-01");
        offer(gpuOf(m_middle).spec(), 1000, Condition::Used);
        offer(gpuOf(m_middle).spec(), 1400);
        offer(gpuOf(m_large).spec(), 9000);
        offer(gpuOf(m_server).spec(), 25'000);
        offer(m_mac.spec(), 5000);
        m_market.markOldOffers();
    }

    void aRigIsAWholeMachine()
    {
        const RigAdvice advice = buy({scenarioOf(llama70b())});
        const RigRow& cheapest = advice.rows.front();
        QVERIFY(hasPick(cheapest, RigPick::Cheapest) && cheapest.rig().gpus == std::vector(2, gpuOf(m_middle)));
        QCOMPARE(cheapest.machine.price, 2 * 1000 + 600 + 32 * 5.0);
        QCOMPARE(cheapest.machine.watts, 2 * 300 + 100);
        for (const RigRow& row : advice.rows) {
            const Host* host = row.machine.host;
            QCOMPARE(host == nullptr, partOf(row, PartKind::System) > 0);
            QVERIFY(host == nullptr || (row.cards() <= host->slots && row.rig().ram.id == host->ram.id));
            QVERIFY(row.rig().gpus.front().device != m_server || !host->isDesktop);
        }
    }

    void anOldPriceYieldsToACurrentOne()
    {
        QCOMPARE(m_market.offerFor(gpuOf(m_small).spec(), false)->usd, 400.0);
        QCOMPARE(m_market.offerFor(gpuOf(m_middle).spec(), false)->usd, 1000.0);
        QCOMPARE(m_market.offerFor(gpuOf(m_middle).spec(), true)->usd, 1400.0);

        Market market = m_market;
        const DevicePtr bargain = ratedCard(48, 900, 300);
        market.add(gpuOf(bargain).spec(), {.usd = 1, .date = "2030-01"});
        market.markOldOffers();
        const RigAdvice advice = adviseRigs({scenarioOf(llama8b())}, std::vector{bargain, m_middle}, market, m_sizer);
        QVERIFY(
            std::ranges::all_of(advice.picks(), [](const RigRow& row) { return row.machine.risk() == Risk::None; }));
        QVERIFY(advice.rows[advice.picks().size()].machine.risk() == Risk::Old);
    }

    void expertsInRamGetTheRamThatTheyNeed()
    {
        const RigAdvice advice = buy({scenarioOf(gptOss120b(), {}, "MXFP4_MOE")});
        const RigRow& cheapest = advice.rows.front();
        QVERIFY(cheapest.outcome.plan.standing == Standing::FitsWithRam && cheapest.rig().ram.size == gibibytes(64));
        QCOMPARE(cheapest.machine.price, 400 + 600 + 64 * 5.0);
        QVERIFY(std::ranges::any_of(advice.rows, [&](const RigRow& row) {
            return row.outcome.plan.layout.readsRam() && row.machine.host->id == "rack" &&
                   row.speed() > cheapest.speed();
        }));
    }

    void picksKeepToTheTargets()
    {
        RigQuery query{scenarioOf(llama70b()), {.budget = 12'000}};
        const RigAdvice advice = buy(query);
        QVERIFY(advice.picks().size() <= 3 && hasPick(advice.picks().back(), RigPick::Fastest));
        QVERIFY(advice.picks().back().rig().gpus == std::vector{gpuOf(m_large)});
        QVERIFY(std::ranges::all_of(advice.rows, [](const RigRow& row) { return row.machine.price <= 12'000; }));
        query.targets = {};
        QVERIFY(
            std::ranges::none_of(buy(query).rows, [](const RigRow& row) { return hasPick(row, RigPick::Fastest); }));
    }

    void eachRelaxationIsEnough()
    {
        RigQuery query{scenarioOf(llama70b()), {.budget = 3000, .mostCards = 1, .mostWatts = 2000}};
        const RigAdvice advice = buy(query);
        QVERIFY(advice.rows.empty() && advice.relaxations.size() == 2);
        const Relaxation& money = advice.relaxations.front();
        const Relaxation& cards = advice.relaxations.back();
        QVERIFY(money.target == Target::Budget && cards.target == Target::Cards && cards.needed == 2);
        query.targets.budget = money.needed;
        QVERIFY(!buy(query).picks().empty());
        query.targets.budget = money.needed - 1;
        QVERIFY(buy(query).picks().empty());

        query.targets = {.budget = 3000};
        query.scenario.batch = 64;
        const Relaxation users = buy(query).relaxations.back();
        QVERIFY(users.target == Target::Users && users.needed < 64);
        query.scenario.batch = static_cast<Count>(users.needed);
        QVERIFY(!buy(query).picks().empty());
    }

    void ownPricesAndCurrenciesApply()
    {
        RigQuery query{.scenario = scenarioOf(llama70b()), .filter = {.fewestCards = true}};
        query.prices = {.currency = "VND", .own = {{gpuOf(m_middle).spec(), 2e7}}};
        QVERIFY(std::ranges::none_of(buy(query).rows, [](const RigRow& row) { return row.machine.price.has_value(); }));
        query.prices.hostPc = 1e7; // all that version 1.1 stored
        QCOMPARE(buy(query).rows.front().machine.price, 5e7);
        query.prices.hostPc = 0;
        query.prices.perUsd = 25'000;
        QCOMPARE(buy(query).rows.front().machine.price, 4e7 + 25'000 * (600 + 32 * 5));
    }

    void aCrowdGetsReplicasOnAsManyHostsAsTheyNeed()
    {
        RigQuery query{scenarioOf(llama8b(), {}, "FP8", Engine::Vllm)};
        query.scenario.batch = 800;
        query.filter.deviceClass = DeviceClass::DataCenter;
        const RigRow row = buy(query).rows.at(0);
        QVERIFY(row.cards() > 4 && row.outcome.plan.layout.replicas > 1 && row.machine.hosts > 1);
        QVERIFY(row.machine.hosts * row.machine.host->slots >= row.cards());
        QCOMPARE(partOf(row, PartKind::Host), 1500 * real(row.machine.hosts));
    }

    void aRigMayUseAnotherEngine()
    {
        RigQuery query{scenarioOf(llama8b(), {m_mac}, "MLX4", Engine::Mlx)};
        const auto isOnCards = [](const RigRow& row) { return !row.rig().hasOneMemory(); };
        QVERIFY(std::ranges::none_of(buy(query).rows, isOnCards));
        query.anyEngine = true;
        const RigAdvice advice = buy(query);
        QVERIFY(std::ranges::any_of(advice.rows, isOnCards));
        QVERIFY(
            std::ranges::none_of(advice.rows, [](const RigRow& row) { return row.outcome.plan.obstacle.has_value(); }));
    }

    void everyAdvisedPlanIsTheWholePlanOfItsScenario()
    {
        const auto isWhole = [](const RigRow& row) {
            const Plan& advised = row.outcome.plan;
            const Plan afresh = plan(row.outcome.scenario);
            return advised.maxContext == afresh.maxContext && advised.contextLimit == afresh.contextLimit &&
                   advised.usage.total().used() == afresh.usage.total().used() &&
                   advised.speed.expected == afresh.speed.expected;
        };
        for (const EngineModel* engine : {&Engine::LlamaCpp, &Engine::Ollama}) {
            for (const ModelPtr& model : {llama8b(), gptOss120b()}) {
                RigQuery query{scenarioOf(model, {gpuOf(m_small)}, "Q4_K_M", *engine)};
                query.anyEngine = true;
                QVERIFY(!buy(query).rows.empty());
                QVERIFY(std::ranges::all_of(buy(query).rows, isWhole));
                QVERIFY(std::ranges::all_of(upgrade(query).rows, isWhole));
                query.targets.budget = 1;
                const RigAdvice relaxed = buy(query);
                QVERIFY(!relaxed.relaxations.empty());
                QVERIFY(std::ranges::all_of(relaxed.relaxations, isWhole, &Relaxation::row));
            }
        }
    }

    void vllmIsPickedOnOtherDesktopCardsOnlyIfItWasAskedFor()
    {
        Device radeon = *m_middle;
        radeon.vendor = Vendor::Amd;
        RigQuery query{scenarioOf(llama8b(), {gpuOf(std::make_shared<const Device>(radeon))}, "AWQ", Engine::Vllm)};
        const RigRow row(Outcome(query.scenario), {.price = 1000});
        QVERIFY(RigJudge(query).suits(row) && !isSureBuy(row));
        query.scenario = scenarioOf(llama8b());
        QVERIFY(!RigJudge(query).suits(row));
    }

    void aCurrentDataCentreCardNeedsACurrentServer()
    {
        Device device = *m_server;
        Host host = m_market.hosts.back();
        device.matrix = MatrixRates{.f16 = 300};
        QVERIFY(host.takes(device));
        device.matrix->fp8 = 600;
        QVERIFY(!host.takes(device));
        host.modules = "ddr5-rdimm";
        QVERIFY(host.takes(device));
    }

    void anUpgradeBuysOnlyWhatIsNew()
    {
        RigQuery query{scenarioOf(gptOss120b(), {gpuOf(m_small)}, "MXFP4_MOE")};
        query.scenario.rig.ram = {"ddr4-2ch", gibibytes(32), 50};
        query.scenario.settings.set(demand::maxFirstToken, 60);
        const RigAdvice advice = upgrade(query);
        const RigRow& first = advice.rows.front();
        QVERIFY(first.upgrade == UpgradeKind::MoreRam && first.machine.price == 32 * 5.0 && !first.gain.speed);
        QCOMPARE(std::ranges::find_if(advice.rows, &RigRow::isToday)->machine.price, 0.0);
        QVERIFY(std::ranges::count(advice.rows, UpgradeKind::CardBeside, &RigRow::upgrade) > 0);
        QVERIFY(std::ranges::all_of(
            advice.rows, [](const RigRow& row) { return partOf(row, PartKind::Host) == 0 && row.cards() <= 2; }));

        query.scenario.rig.ram.size = gibibytes(64);
        const RigAdvice enough = upgrade(query);
        QVERIFY(hasPick(enough.rows.front(), RigPick::Keep));
        const RigRow& better = enough.rows[1];
        QVERIFY(hasPick(better, RigPick::BestValue));
        QCOMPARE(better.gain.speed, better.speed() / enough.rows.front().speed());
    }

    void aMacIsUpgradedByAnother()
    {
        const RigAdvice advice = upgrade({scenarioOf(llama70b(), {mac(24)})});
        QVERIFY(advice.rows.size() == 2);
        QVERIFY(std::ranges::count(advice.rows, UpgradeKind::OtherMachine, &RigRow::upgrade) == 1);
    }
};

QTEST_APPLESS_MAIN(TestRigs)
#include "tst_rigs.moc"
