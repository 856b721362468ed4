#include "core/plan/curves.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

class TestSpeed : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void curvesEndWhereMemoryDoes()
    {
        const Outcome outcome = outcomeOf(llama8b(), card(16), 8192);
        const Tokens end = contextEdges(outcome, Tokens(131'072)).loads;
        QCOMPARE(outcomeOf(llama8b(), card(16), end.count()).plan.verdict(), Verdict::Tight);
        QCOMPARE(outcomeOf(llama8b(), card(16), end.count() + 1).plan.verdict(), Verdict::TooBig);
        QCOMPARE(speedCurve(outcome, Tokens(512), Tokens(8192)).back().speed.expected, outcome.plan.speed.expected);
        QCOMPARE(usageAtLandmarks(outcome).size(), 4U);
        QCOMPARE(roundSteps(1, 20, 2), (std::vector<Count>{1, 2, 3, 4, 6, 8, 12, 16, 20}));
    }

    void theEdgesAreWhereTheVerdictChanges()
    {
        Scenario queueing = scenarioOf(llama8b(), {card(24)}, "BF16", Engine::Vllm);
        queueing.batch = 8;
        // The second of these runs out of memory only beyond its trained context.
        for (Scenario scenario : {queueing, scenarioOf(llama8b(), {card(32)})}) {
            const ContextEdges edges = contextEdges(Outcome(scenario), Tokens(1 << 20));
            const auto planAt = [&](Tokens context) {
                scenario.context = context;
                return plan(scenario);
            };
            QVERIFY(planAt(edges.fits).verdict() == Verdict::Fits &&
                    planAt(edges.fits + Tokens(1)).verdict() == Verdict::Tight);
            QVERIFY(planAt(edges.loads).verdict() == Verdict::Tight &&
                    planAt(edges.loads + Tokens(1)).verdict() == Verdict::TooBig);
            QVERIFY(planAt(edges.runsWholeBatch).runsWholeBatch() &&
                    !planAt(edges.runsWholeBatch + Tokens(1)).runsWholeBatch());
        }
    }

    void aNarrowQuantIsHardlyFasterThanItsSizeSuggests()
    {
        const Speed four = outcomeOf(llama8b(), card(24), 512).plan.speed;
        const Speed one = outcomeOf(llama8b(), card(24), 512, "IQ1_S").plan.speed;
        QVERIFY(one.ceiling / four.ceiling > 2.3 && one.expected / four.expected < 1.7);
    }

    void aDeviceWithNoRateGetsAWiderRange()
    {
        const Speed known = outcomeOf(llama8b(), card(24), 512).plan.speed;
        const Speed unknown = outcomeOf(llama8b(), customGpu("x", gibibytes(24), 1000), 512).plan.speed;
        QVERIFY(unknown.high / unknown.low > 1.5 * known.high / known.low);
    }
};

QTEST_APPLESS_MAIN(TestSpeed)
#include "tst_speed.moc"
