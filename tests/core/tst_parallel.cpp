#include "core/engines/vllm/pipeline.h"
#include "core/plan/fixes.h"
#include "core/plan/launch.h"
#include "core/plan/shellquoting.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

Scenario with(Scenario scenario, const Setting& setting, double value)
{
    scenario.settings.set(setting, value);
    return scenario;
}

QString lineOf(const Scenario& scenario)
{
    return QString::fromStdString(
        commandLine(commandFor(scenario.engine().traits().programs.front(), Outcome(scenario)), Shell::Posix));
}

ModelPtr qwenWithPredictor()
{
    Model model = *qwen27b();
    model.omittedPredictors = 1;
    return std::make_shared<const Model>(std::move(model));
}

} // namespace

class TestParallel : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTensorSplitSumsTheBandwidthAndLosesNoByte()
    {
        const Scenario byLayer = scenarioOf(llama70b(), {card(48), card(48)});
        Scenario byTensor = with(byLayer, llamacpp::splitMode, 1);
        QVERIFY(isNear(plan(byTensor).speed.ceiling, 2 * plan(byLayer).speed.ceiling, 1e-9));
        QVERIFY(isNear(plan(byTensor).usage.total().weights.real(), plan(byLayer).usage.total().weights.real(), 1e-9));
        QVERIFY(lineOf(byTensor).contains("-sm tensor") && !lineOf(byTensor).contains("-ts"));

        byTensor.settings.set(llamacpp::tensorSplit, SettingValue{3, 1});
        const Plan uneven = plan(byTensor);
        QCOMPARE(uneven.usage.gpus[0].kv, uneven.usage.gpus[1].kv * 3);
        QVERIFY(isNear(uneven.speed.ceiling, plan(byLayer).speed.ceiling / 0.75, 1e-9));
        QVERIFY(lineOf(byTensor).contains("-sm tensor -ts 3,1"));
        QVERIFY(plan(with(byTensor, llamacpp::flashAttention, 0)).obstacle->code() ==
                Fault::TensorSplitNeedsFlashAttention);
    }

    void aPipelineDealsLayersAsVllmDoes()
    {
        QCOMPARE(vllm::evenPartition(80, 3), (std::vector<double>{27, 27, 26}));
        QCOMPARE(vllm::evenPartition(61, 4), (std::vector<double>{15, 15, 16, 15}));
        const Scenario three = scenarioOf(llama70b(), {card(20), card(20), card(20)}, "AWQ", Engine::Vllm);
        Sizer sizer;
        const Fix fix = fixesFor(Outcome(three), sizer).front();
        QCOMPARE(fix.kind, FixKind::EveryGpu);
        QCOMPARE(vllm::partitionOf(fix.outcome.plan.layout), vllm::evenPartition(80, 3));
        QCOMPARE(fix.outcome.plan.usage.total().kv, Bytes(4096) * 80 * 8192);
        QVERIFY(lineOf(fix.outcome.scenario).startsWith("vllm serve") &&
                lineOf(fix.outcome.scenario).contains("--pipeline-parallel-size 3"));
    }

    void unequalCardsTakeUnequalStages()
    {
        const Scenario scenario =
            with(scenarioOf(llama70b(), {card(16), card(48)}, "AWQ", Engine::Vllm), vllm::pipelineParallel, 2);
        const Plan planned = plan(scenario);
        QVERIFY(planned.verdict() == Verdict::Fits && planned.layout.stages[0].holding.layers < 20);
        QVERIFY(lineOf(scenario).contains("VLLM_PP_LAYER_PARTITION="));
        Scenario two = scenario;
        two.batch = 2;
        QCOMPARE(plan(two).speed.total, 2 * planned.speed.total);
        QVERIFY(failsWith(Fault::TooFewGpus, [&] { plan(with(scenario, vllm::replicas, 2)); }));
    }

    void replicasShareTheBatchAndTheExperts()
    {
        Scenario one = scenarioOf(llama8b(), {card(80)}, "BF16", Engine::Vllm);
        one.batch = 32;
        Scenario two = with(withGpus(one, {card(80), card(80)}), vllm::replicas, 2);
        two.batch = 64;
        QCOMPARE(plan(two).usage.gpus[1].weights, plan(one).usage.gpus[0].weights);
        QCOMPARE(plan(two).usage.gpus[1].kv, plan(one).usage.gpus[0].kv);
        QVERIFY(isNear(plan(two).speed.total, 2 * plan(one).speed.total, 1e-9));

        const Plan mixture =
            plan(with(scenarioOf(gptOss120b(), {card(80), card(80)}, "MXFP4", Engine::Vllm), vllm::replicas, 2));
        QVERIFY(isNear(mixture.usage.gpus[0].weights.real() / mixture.weights.real(), 0.57, 0.05));
    }

    void mtpKeepsAStateForEachDraftedTokenAndAnF16Cache()
    {
        Scenario plain = scenarioOf(qwenWithPredictor(), {card(48)});
        plain.cache = {CacheType::Q4_0, CacheType::Q4_0};
        Scenario scenario = with(with(plain, common::mtp, 1), common::draftTokens, 2);
        const Plan planned = plan(scenario);
        QCOMPARE(planned.usage.total().state, plan(plain).usage.total().state * 3);
        QVERIFY(lineOf(scenario).contains("--spec-type draft-mtp --spec-draft-n-max 2"));
        scenario.context = scenario.context * 2;
        QCOMPARE(plan(scenario).usage.total().draft - planned.usage.total().draft,
                 (Bytes(4096) + Bytes(2) * 512) * 8192);
        QVERIFY(plan(with(scenarioOf(llama8b()), common::mtp, 1)).obstacle->code() == Fault::NoPredictor);
    }

    void mtpUnderVllmTakesPagesFromThePool()
    {
        const Scenario plain = scenarioOf(qwenWithPredictor(), {card(80)}, "BF16", Engine::Vllm);
        const Scenario scenario = with(plain, common::mtp, 1);
        QCOMPARE(plan(scenario).usage.total().kv * 16, plan(plain).usage.total().kv * 17);
        QCOMPARE(plan(scenario).usage.total().state * 2 * 48, plan(plain).usage.total().state * 5 * 51);
        QVERIFY(isNear(plan(scenario).usage.total().draft.real(), 0.85e9, 0.01));
        QVERIFY(lineOf(scenario).contains(R"('{"method":"mtp","num_speculative_tokens":3}')"));
    }
};

QTEST_APPLESS_MAIN(TestParallel)
#include "tst_parallel.moc"
