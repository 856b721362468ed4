#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

std::optional<std::error_code> obstacleOf(const Scenario& scenario)
{
    const Plan answer = plan(scenario);
    const bool saysSo = answer.standing == Standing::CannotRun && !answer.runs() && answer.maxContext.isZero();
    return saysSo ? std::optional(answer.obstacle->code()) : std::nullopt;
}

Scenario underVllm(std::vector<Gpu> gpus, std::string_view quant = "BF16", const ModelPtr& model = llama8b())
{
    return scenarioOf(model, std::move(gpus), quant, Engine::Vllm);
}

} // namespace

class TestObstacles : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void vllmKnowsItsDevices()
    {
        QCOMPARE(obstacleOf(underVllm({cardOf(Vendor::Nvidia, "Pascal")})), Fault::DeviceNotSupported);
        QCOMPARE(obstacleOf(underVllm({mac(64)})), Fault::DeviceNotSupported);
        QCOMPARE(obstacleOf(underVllm({})), Fault::NeedsGpu);
        QCOMPARE(obstacleOf(underVllm({card(24), cardOf(Vendor::Amd, "RDNA 3")})), Fault::MixedVendors);
        const Plan volta = plan(underVllm({cardOf(Vendor::Nvidia, "Volta")}));
        QVERIFY(volta.runs() && volta.has(Caveat::NeedsOtherRelease) && volta.has(Caveat::LoadedAsFloat16));
    }

    void vllmKnowsItsFormats()
    {
        const Gpu turing = cardOf(Vendor::Nvidia, "Turing");
        QCOMPARE(obstacleOf(underVllm({cardOf(Vendor::Huawei, "Da Vinci")}, "FP8")), Fault::QuantNotOnDevice);
        QCOMPARE(obstacleOf(underVllm({turing}, "MXFP4")), Fault::QuantNotOnDevice);
        const ModelPtr gemma = modelOf(tinyConfig(R"("model_type": "gemma3_text")"));
        QCOMPARE(obstacleOf(underVllm({turing}, "AWQ", gemma)), Fault::NeedsBfloat16);
        QCOMPARE(obstacleOf(underVllm({card(24)}, "F16", gemma)), Fault::NeedsBfloat16);
        QVERIFY(!obstacleOf(underVllm({turing}, "F32", gemma)) && !obstacleOf(underVllm({card(24)}, "BF16", gemma)));
    }

    void vllmChecksHeadsAndDrafts()
    {
        Scenario scenario = underVllm(std::vector(3, card(24)));
        QVERIFY(plan(scenario).has(Caveat::IdleGpus));
        scenario.settings.set(vllm::tensorParallel, 3);
        QCOMPARE(obstacleOf(scenario), Fault::HeadsNotDivisible);
        scenario.settings.set(vllm::tensorParallel, 2);
        scenario.draft = underVllm({}, "BF16", modelOf(tinyConfig())).sized;
        QCOMPARE(obstacleOf(scenario), Fault::DraftVocabularyDiffers);
    }

    void llamaCppKnowsItsLimits()
    {
        QCOMPARE(obstacleOf(scenarioOf(llama8b(), {mac(64), mac(64)})), Fault::SeveralMachines);
        QCOMPARE(obstacleOf(scenarioOf(llama8b(), {cardOf(Vendor::Huawei, "Da Vinci")})), Fault::QuantNotOnDevice);
        Scenario scenario = scenarioOf(modelOf(tinyConfig(R"("head_dim": 80)")));
        scenario.cache.keys = CacheType::Q8_0;
        QCOMPARE(obstacleOf(scenario), Fault::HeadNotQuantizable);
        scenario = scenarioOf(llama8b());
        scenario.batch = 257;
        QCOMPARE(obstacleOf(scenario), Fault::TooManySlots);
        scenario.rig.backend = Backend::Metal;
        QCOMPARE(obstacleOf(scenario), Fault::BackendNotForDevice);
    }

    void aContextBeyondTrainingHasItsOwnWords()
    {
        const Plan answer = outcomeOf(llama8b(), card(80), 200'000).plan;
        QVERIFY(answer.verdict() == Verdict::Fits && answer.standing == Standing::BeyondTraining &&
                !answer.fitsAsTrained());
    }
};

QTEST_APPLESS_MAIN(TestObstacles)
#include "tst_obstacles.moc"
