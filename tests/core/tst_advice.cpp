#include "core/advice/advice.h"
#include "core/engine/request.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

class TestAdvice : public QObject {
    Q_OBJECT

    Sizer m_sizer;

    std::vector<FixKind> fixKinds(const Outcome& outcome)
    {
        std::vector<FixKind> kinds;
        for (const Fix& fix : fixesFor(outcome, m_sizer)) {
            if (fix.outcome.plan.verdict() == Verdict::Fits)
                kinds.push_back(fix.kind);
        }
        return kinds;
    }

private Q_SLOTS:
    void fixesComeInTheAdvicesOrder()
    {
        using enum FixKind;
        QCOMPARE(fixKinds(outcomeOf(llama8b(), card(16), 131'072)),
                 (std::vector{EightBitCache, LessContext, MoreGpus}));
        QCOMPARE(fixKinds(outcomeOf(llama70b(), card(24), 4096)), (std::vector{MoreGpus, UnderFourBits}));
        QCOMPARE(fixKinds(outcomeOf(gptOss120b(), card(16), 32'768, "MXFP4_MOE")).front(), ExpertsInRam);
        QCOMPARE(fixKinds(outcomeOf(llama8b(), card(80), 200'000)), std::vector{LessContext});
        QCOMPARE(fixKinds(outcomeOf(llama8b(), card(8), 8192, "Q8_0")).front(), SmallerQuant);
        QVERIFY(fixKinds(outcomeOf(llama8b(), card(24), 8192)).empty());
    }

    void whenNothingFitsItSaysHowMuchWould()
    {
        Outcome outcome = outcomeOf(gptOss120b(), mac(48), 8192, "MXFP4_MOE");
        QVERIFY(fixesFor(outcome, m_sizer).empty());
        QCOMPARE(recommend(outcome.scenario, m_sizer).reason, Reason::NothingFits);
        Scenario larger = withGpus(outcome.scenario, {mac(128)});
        larger.rig.gpuLimit = memoryNeeded(outcome) + Bytes(1);
        QCOMPARE(plan(larger).verdict(), Verdict::Fits);
        larger.rig.gpuLimit = memoryNeeded(outcome) - mebibytes(1);
        QCOMPARE(plan(larger).verdict(), Verdict::Tight);
    }

    void recommendsByTheRoomThereIs()
    {
        const auto advised = [&](const Outcome& outcome) {
            return recommend(outcome.scenario, m_sizer).outcome.scenario;
        };
        QCOMPARE(advised(outcomeOf(llama8b(), card(24), 8192)).quant().name, "Q6_K");
        QCOMPARE(advised(outcomeOf(llama8b(), card(8), 12'288)).quant().name, "Q5_K_M");
        QCOMPARE(advised(outcomeOf(llama8b(), card(8), 16'384, "Q8_0")).quant().name, "Q4_K_M");
        QCOMPARE(advised(outcomeOf(llama8b(), card(8), 32'768)).cache.keys, CacheType::Q8_0);
        QCOMPARE(advised(outcomeOf(gptOss120b(), card(80), 8192)).quant().name, "MXFP4_MOE");
    }

    void aSliverOfTheContextIsNoFix()
    {
        QCOMPARE(std::ranges::count(fixKinds(outcomeOf(llama8b(), card(8), 131'072)), FixKind::LessContext), 0);
    }

    void nothingSlowIsRecommended()
    {
        Scenario scenario = scenarioOf(llama70b(), {});
        QCOMPARE(recommend(scenario, m_sizer).reason, Reason::TooSlow);
        scenario.settings.set(demand::minSpeed, 0.1);
        QCOMPARE(recommend(scenario, m_sizer).reason, Reason::NextIsReadFromRam);
        scenario = scenarioOf(llama70b());
        QCOMPARE(recommend(scenario, m_sizer, Freedom::QuantAndPlacement).fix, FixKind::UnderFourBits);
        scenario.settings.set(demand::minSpeed, 1);
        QCOMPARE(recommend(scenario, m_sizer, Freedom::QuantAndPlacement).fix, FixKind::LayersInRam);
    }

    void onlyWhatCanBeHadIsRecommended()
    {
        const auto advised = [&](const ModelPtr& model, const Gpu& gpu, const EngineModel& engine) {
            return recommend(scenarioOf(model, {gpu}, "BF16", engine), m_sizer).outcome.scenario.quant().name;
        };
        const ModelPtr narrow =
            modelOf(tinyConfig(R"("quantization_config": {"quant_method": "awq", "bits": 4, "group_size": 128})"));
        QCOMPARE(advised(narrow, card(24), Engine::Vllm), "AWQ");
        QCOMPARE(advised(narrow, card(24), Engine::LlamaCpp), "Q4_K_M");
        QCOMPARE(advised(llama8b(), card(24), Engine::Vllm), "FP8");
        QCOMPARE(advised(llama8b(), cardOf(Vendor::Huawei, "Da Vinci"), Engine::Vllm), "INT8");
    }

    void aCostlySettingIsTheFirstThingToGiveUp()
    {
        Scenario scenario = scenarioOf(llama8b(), {card(12)});
        scenario.context = Tokens(40'000);
        scenario.settings.set(llamacpp::flashAttention, 0);
        const std::vector<Fix> fixes = fixesFor(Outcome(scenario), m_sizer);
        QVERIFY(!fixes.empty() && fixes.front().reset == &llamacpp::flashAttention);
    }
};

QTEST_APPLESS_MAIN(TestAdvice)
#include "tst_advice.moc"
