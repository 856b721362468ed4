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

    void eachPointOfAnAutomaticCurvePlacesItself()
    {
        Scenario scenario = scenarioOf(gptOss120b(), {card(12)}, "MXFP4_MOE");
        scenario.settings.set(llamacpp::automaticPlacement, 1);
        const Outcome outcome(scenario);
        scenario.context = Tokens(131'072);
        QVERIFY(outcome.plan.maxContext < scenario.context && reachOf(outcome) == scenario.context);
        QCOMPARE(contextEdges(outcome, scenario.context).fits, scenario.context);
        QCOMPARE(speedCurve(outcome, Tokens(512), scenario.context).back().speed.expected,
                 plan(scenario).speed.expected);
    }

    void aCacheWithNoKernelIsSlow()
    {
        Scenario scenario = scenarioOf(llama8b());
        const double usual = plan(scenario).speed.expected;
        scenario.cache.keys = CacheType::Q8_0;
        QVERIFY(plan(scenario).speed.expected < usual / 4 && plan(scenario).has(Caveat::CacheWithoutFastKernel));
    }

    void aSharedCacheIsReadByEveryLayerThatAttends()
    {
        const ModelPtr model = modelOf(tinyConfig(layerCases()[6].changes));
        QCOMPARE(outcomeOf(model, card(24), 4096).plan.speed.cacheRead.count(), 2 * (128 * 512 + 4096 * 1024));
    }

    void sparseAttentionShortensALongPrompt()
    {
        const auto wait = [](std::size_t kind) {
            const Outcome outcome = outcomeOf(modelOf(tinyConfig(layerCases()[kind].changes)), card(24), 131'072);
            return coldFirstTokenOf(outcome.scenario, outcome.plan.layout);
        };
        QVERIFY(wait(10) < wait(9) / 3);
    }
};

QTEST_APPLESS_MAIN(TestSpeed)
#include "tst_speed.moc"
