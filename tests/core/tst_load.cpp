#include "core/plan/curves.h"
#include "core/plan/load.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

Scenario given(Scenario scenario, const Setting& setting, double value)
{
    scenario.settings.set(setting, value);
    return scenario;
}

Scenario lenient(const Scenario& scenario)
{
    return given(given(scenario, demand::minSpeed, 0), demand::maxFirstToken, limits::wait);
}

Scenario served(Count gpus = 1, Count gib = 24)
{
    return scenarioOf(llama8b(), std::vector(gpus, card(gib)), "BF16", Engine::Vllm);
}

Outcome outcomeFor(Scenario scenario, Count users)
{
    scenario.batch = users;
    return Outcome(scenario);
}

/// By planning each number of users in turn.
Count countedUsers(const Scenario& scenario)
{
    const bool oneIsTight = outcomeFor(scenario, 1).plan.verdict() == Verdict::Tight;
    for (Count users = 1; users <= limits::batch; ++users) {
        const Outcome outcome = outcomeFor(scenario, users);
        const bool takesHeadroom = outcome.plan.verdict() == Verdict::Tight && !outcome.plan.usage.pool;
        if (!outcome.plan.runs() || (takesHeadroom && !oneIsTight))
            return users - 1;
        const Service service = outcome.service();
        if (service.userSpeed.expected < scenario.number(demand::minSpeed) ||
            service.firstToken.expected > scenario.number(demand::maxFirstToken))
            return users - 1;
    }
    return limits::batch;
}

} // namespace

class TestLoad : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theMostUsersAreThoseOfCountingUp_data()
    {
        QTest::addColumn<Scenario>("scenario");
        QTest::newRow("llama.cpp") << scenarioOf(llama8b());
        QTest::newRow("automatic") << given(scenarioOf(llama8b(), {card(12)}), llamacpp::automaticPlacement, 1);
        QTest::newRow("experts in RAM") << given(scenarioOf(gptOss120b(), {card(24)}, "MXFP4_MOE"),
                                                 llamacpp::automaticPlacement, 1);
        QTest::newRow("Ollama") << scenarioOf(llama8b(), {card(16)}, "Q4_K_M", Engine::Ollama);
        QTest::newRow("MLX") << scenarioOf(llama8b(), {mac(64)}, "MLX4", Engine::Mlx);
        QTest::newRow("vLLM") << served(1, 80);
        QTest::newRow("replicas") << given(served(3), vllm::replicas, 3);
        QTest::newRow("pipeline") << given(served(3), vllm::pipelineParallel, 3);
        QTest::newRow("recurrent") << scenarioOf(qwen27b(), {card(80)}, "BF16", Engine::Vllm);
        QTest::newRow("together") << given(given(served(4), vllm::replicas, 2), demand::arrivals, 1);
    }

    void theMostUsersAreThoseOfCountingUp()
    {
        QFETCH(const Scenario, scenario);
        for (const auto& [speed, wait] : {std::pair(10.0, 10.0), {2, 60}, {30, 1}, {20, 30}, {5, 3}}) {
            const Scenario asked = given(given(scenario, demand::minSpeed, speed), demand::maxFirstToken, wait);
            QCOMPARE(capacityOf(Outcome(asked)).mostUsers, countedUsers(asked));
        }
    }

    void eachPointIsThePlanOfThatBatch()
    {
        const Scenario scenario = given(scenarioOf(llama8b(), {card(8)}), llamacpp::automaticPlacement, 1);
        LoadSweep sweep(outcomeFor(scenario, 21));
        const std::vector<Load> curve = sweep.curve();
        for (const Load& load : curve) {
            const Outcome outcome = outcomeFor(scenario, load.users);
            QCOMPARE(load.standing, outcome.plan.standing);
            QCOMPARE(load.service.total(), outcome.service().total());
        }
        QVERIFY(curve.front().users == 1 && std::ranges::count(curve, 21, &Load::users) == 1);
        QVERIFY(curve.front().standing == Standing::Fits && sweep.at(21).standing == Standing::FitsWithRam);
    }

    void eachTargetStopsIt()
    {
        const Scenario scenario = lenient(served(1, 80));
        const Service five = outcomeFor(scenario, 5).service();
        const Capacity slow = capacityOf(Outcome(given(scenario, demand::minSpeed, five.userSpeed.expected)));
        QVERIFY(slow.mostUsers == 5 && slow.limit == LoadLimit::Speed);
        const Capacity late = capacityOf(Outcome(given(scenario, demand::maxFirstToken, five.firstToken.expected)));
        QVERIFY(late.mostUsers == 5 && late.limit == LoadLimit::Wait);
        const Capacity none = capacityOf(Outcome(given(scenario, demand::minSpeed, limits::speed)));
        QVERIFY(none.mostUsers == 0 && none.limit == LoadLimit::Speed);
        const Capacity all = capacityOf(Outcome(given(scenario, vllm::maxSequences, 16)));
        QVERIFY(all.mostUsers == limits::batch && all.limit == LoadLimit::Planner);
        QCOMPARE(all.queueStarts, 17);
    }

    void slotsEndWithMemoryOrAtTheEnginesLimit()
    {
        Scenario scenario = lenient(scenarioOf(llama8b(), {card(48)}));
        const Capacity capacity = capacityOf(Outcome(scenario));
        QVERIFY(capacity.limit == LoadLimit::Memory && !capacity.queueStarts);
        QCOMPARE(outcomeFor(scenario, capacity.mostUsers).plan.verdict(), Verdict::Fits);
        QCOMPARE(outcomeFor(scenario, capacity.mostUsers + 1).plan.verdict(), Verdict::Tight);
        QVERIFY(outcomeFor(scenario, capacity.mostThatLoad).plan.runs());
        QVERIFY(!outcomeFor(scenario, capacity.mostThatLoad + 1).plan.runs());

        scenario.context = Tokens(256);
        const Capacity slots = capacityOf(outcomeFor(scenario, 300)); // which cannot run itself
        QVERIFY(slots.mostUsers == 256 && slots.limit == LoadLimit::Engine);

        LoadSweep none{Outcome(scenarioOf(llama70b()))};
        QVERIFY(none.capacity().mostUsers == 0 && none.capacity().limit == LoadLimit::Memory && none.curve().empty());
    }

    void theQueueStartsWhereTheVerdictSays()
    {
        for (const Scenario& scenario : {served(), served(8, 80), given(served(3), vllm::replicas, 3)}) {
            const LoadSweep sweep{Outcome(scenario)};
            const Count first = sweep.capacity().queueStarts.value_or(0);
            QCOMPARE(outcomeFor(scenario, first - 1).plan.standing, Standing::Fits);
            QCOMPARE(outcomeFor(scenario, first).plan.standing, Standing::Queues);
            QVERIFY(first < sweep.lastShown());
        }
    }

    void aCurveOfSoManyAtOnceOnlyFalls()
    {
        const Outcome outcome = outcomeFor(given(served(3, 12), vllm::pipelineParallel, 3), 64);
        const PlanAt at = planAt(outcome, outcome.scenario.context);
        const Tokens last = lastWithAsMany(outcome, at, Tokens(131'072));
        QCOMPARE(at.standing, Standing::Queues);
        QCOMPARE(planAt(outcome, last).usage.running, at.usage.running);
        QVERIFY(planAt(outcome, last + Tokens(1)).usage.running < at.usage.running);
        const std::vector<Pace> curve = speedCurve(outcome, Tokens(4096), last, at.usage.running);
        QVERIFY(std::ranges::is_sorted(curve, std::greater(), [](const Pace& pace) { return pace.each.expected; }));
        QCOMPARE(paceOf(outcome).each.expected, outcome.service().userSpeed.expected);
    }

    void thePoolNamesItsGpu()
    {
        for (const Count users : {1, 8, 64}) {
            const Usage usage = outcomeFor(given(served(3, 12), vllm::pipelineParallel, 3), users).plan.usage;
            const Memory& gpu = usage.memory(usage.decidingGpu());
            QCOMPARE(gpu.usable - gpu.weightsAndOverhead(), usage.pool.value_or(Pool()).bytes);
        }
    }
};

QTEST_APPLESS_MAIN(TestLoad)
#include "tst_load.moc"
