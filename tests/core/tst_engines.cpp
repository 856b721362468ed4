#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

Scenario at(Scenario scenario, Count context, Count batch = 1)
{
    scenario.context = Tokens(context);
    scenario.batch = batch;
    return scenario;
}

Scenario placed(Scenario scenario, const llamacpp::Placement& placement)
{
    llamacpp::setPlacement(scenario.settings, placement);
    return scenario;
}

Scenario placedAutomatically(Scenario scenario)
{
    scenario.settings.set(llamacpp::automaticPlacement, 1);
    return scenario;
}

} // namespace

class TestEngines : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTypedModelFollowsTheTextbook()
    {
        const auto model = std::make_shared<const Model>(typedModel({70'000'000'000, 7'000'000'000, 80, 8, 128}));
        const Plan answer = plan(at(scenarioOf(model, {card(200)}, "FP16", Engine::Generic), 1000));
        QCOMPARE(answer.weights.count(), 140'000'000'000);
        QCOMPARE(answer.usage.gpus[0].kv.count(), 2LL * 80 * 8 * 128 * 2 * 1000);
        QCOMPARE(answer.usage.gpus[0].overhead.count(), 9'800'000'000);
        QCOMPARE(answer.speed.ceiling, 1000e9 / (14e9 + 327'680'000));
        QVERIFY(isNear(scenarioOf(model).sized->bitsPerWeight(), 4.8944, 1e-4));
    }

    void theCacheFollowsLlamaCppsCells()
    {
        const auto cells = [](const Scenario& scenario) { return plan(scenario).usage.total().kv.count() / 131'072; };
        Scenario scenario = at(scenarioOf(llama8b()), 10'000, 4);
        QCOMPARE(cells(scenario), 4 * 10'240);
        scenario.settings.set(llamacpp::unifiedCache, 1);
        QCOMPARE(cells(scenario), 40'192);
        scenario = at(scenarioOf(llama8b(), {card(16)}), 131'072);
        QCOMPARE(plan(scenario).usage.total().kv, gibibytes(16));
        QCOMPARE(plan(scenario).verdict(), Verdict::TooBig);
        scenario.cache.keys = scenario.cache.values = CacheType::Q8_0;
        QCOMPARE(plan(scenario).usage.total().kv, gibibytes(16) * 17 / 32);
        QCOMPARE(plan(scenario).verdict(), Verdict::Fits);
    }

    void theGenericEngineKeepsOnlyTheWindow()
    {
        const ModelPtr model = modelOf(tinyConfig(R"("model_type": "mistral", "sliding_window": 100)"));
        QCOMPARE(plan(scenarioOf(model, {card(24)}, "Q4_K_M", Engine::Generic)).usage.total().kv.count(),
                 4 * 100 * 512);
        QVERIFY(plan(scenarioOf(model)).has(Caveat::WindowIgnored));
    }

    void refusesWhatTheEngineWould()
    {
        Scenario scenario = scenarioOf(llama8b());
        scenario.cache.values = CacheType::Q8_0;
        scenario.settings.set(llamacpp::flashAttention, 0);
        QVERIFY(failsWith(Fault::QuantizedValuesNeedFlashAttention, [&] { plan(scenario); }));
        scenario = scenarioOf(modelOf(tinyConfig(layerCases()[9].changes)));
        scenario.cache.keys = CacheType::Q8_0;
        QVERIFY(failsWith(Fault::LatentCacheTypesDiffer, [&] { plan(scenario); }));
        QVERIFY(failsWith(Fault::QuantNotLoadable, [] { scenarioOf(llama8b(), {}, "AWQ"); }));
        QVERIFY(failsWith(Fault::UnknownName, [] { scenarioOf(llama8b(), {}, "Q4_K_Z"); }));
        QVERIFY(failsWith(Fault::OutOfRange, [] { plan(at(scenarioOf(llama8b()), 0)); }));
    }

    void aDisplayTakesItsShareOfTheFirstCard()
    {
        const Rig rig{.gpus = std::vector(2, card(16, 500, DeviceClass::Desktop))};
        QCOMPARE(rig.usable(0), gibibytes(16) - mebibytes(768));
        QCOMPARE(rig.usable(1), gibibytes(16));
        QCOMPARE(Rig{.gpus = {card(16, 500, DeviceClass::Laptop)}}.usable(0), gibibytes(16));
    }

    void gpuLayersAreTheLastOnes()
    {
        const Scenario scenario = scenarioOf(llama8b());
        const Plan outputOnly = plan(placed(scenario, {.gpuLayers = 1}));
        QCOMPARE(outputOnly.usage.gpus[0].weights.count(), 128'256LL * 16 * 210 + 4096LL * 4);
        QVERIFY(outputOnly.usage.gpus[0].kv.isZero());
        QCOMPARE(plan(placed(scenario, {.gpuLayers = 32})).usage.host.kv, mebibytes(32));
        QCOMPARE(plan(placed(scenario, {.gpuLayers = 99})).usage.host.weights, scenario.sized->lookupTables);
    }

    void aTiedTableIsCopiedToTheGpu()
    {
        const Scenario scenario = scenarioOf(modelOf(tinyConfig(R"("tie_word_embeddings": true)")));
        QCOMPARE(plan(scenario).usage.gpus[0].weights, scenario.sized->file);
        QCOMPARE(plan(scenario).usage.host.weights, scenario.sized->lookupTables);
    }

    void aLayerSplitAddsMemoryButNoBandwidth()
    {
        const Plan two = plan(placed(scenarioOf(llama70b(), {card(24), card(24)}), {.split = {3, 1}}));
        QCOMPARE(two.layout.stages[0].holding.heldSlots, 61);
        QCOMPARE(two.verdict(), Verdict::TooBig);
        QCOMPARE(two.usage.fullestGpu, 0U);
        QCOMPARE(two.speed.ceiling, plan(scenarioOf(llama70b(), {card(48)})).speed.ceiling);
    }

    void eachByteIsReadAtItsOwnMemorysSpeed()
    {
        const Scenario resident = at(scenarioOf(llama8b(), {card(24, 1008)}), 1);
        QVERIFY(isNear(plan(resident).speed.ceiling, 218.3, 0.001));
        Scenario half = placed(resident, {.gpuLayers = 16});
        half.rig.ram.bandwidth = 50;
        QVERIFY(isNear(plan(half).speed.ceiling, 21.41, 0.002));
        QCOMPARE(plan(half).speed.bottleneck(), Cost::Ram);
        half.rig.gpus.clear();
        QVERIFY(isNear(plan(half).speed.ceiling, 218.3 * 50 / 1008, 0.001));
    }

    void automaticPlacementMovesTheFewestExperts()
    {
        Scenario scenario = at(scenarioOf(gptOss120b(), {card(15)}, "MXFP4_MOE"), 32'768);
        const Plan automatic = plan(placedAutomatically(scenario));
        QCOMPARE(automatic.verdict(), Verdict::Fits);
        QCOMPARE(automatic.layout.gpuLayers, 37);
        QVERIFY(plan(placed(scenario, {.cpuMoeLayers = automatic.layout.cpuMoeLayers - 1})).verdict() != Verdict::Fits);
        scenario.rig.ram.size = gibibytes(32);
        const Plan starved = plan(placedAutomatically(scenario));
        QVERIFY(starved.verdict() == Verdict::TooBig && !starved.usage.fullestGpu);
    }

    void automaticPlacementFillsEveryGpuAndTheFastOneFirst()
    {
        const Plan experts = plan(placedAutomatically(scenarioOf(gptOss120b(), {card(24), card(24)}, "MXFP4_MOE")));
        QCOMPARE(experts.verdict(), Verdict::Fits);
        QVERIFY(experts.usage.gpus[0].load() > 0.8 && experts.usage.gpus[1].load() > 0.8);
        const Plan mixed = plan(placedAutomatically(scenarioOf(llama8b(), {card(24, 300), card(24, 900)})));
        QCOMPARE(mixed.layout.stages[1].holding.heldSlots, 33);
    }

    void oneMemoryCountsNothingTwice()
    {
        Scenario scenario = scenarioOf(gptOss120b(), {mac(128)}, "MXFP4_MOE");
        const Plan whole = plan(scenario);
        QCOMPARE(whole.usage.total().weights, whole.weights);
        QVERIFY(whole.usage.host.used().isZero());
        const Plan offloaded = plan(placed(scenario, {.cpuMoeLayers = 20}));
        QVERIFY(offloaded.usage.gpus[0].used() == whole.usage.gpus[0].used() && offloaded.has(Caveat::OneMemory));
        QVERIFY(isNear(scenario.rig.usable(0).real(), mebibytes(110'100).real(), 1e-4));
        scenario.rig.olderMacOs = true;
        QCOMPARE(scenario.rig.usable(0), gibibytes(96));
        scenario.rig.gpuLimit = gibibytes(120);
        QCOMPARE(scenario.rig.usable(0), gibibytes(120));
    }

    /// vLLM 0.19 logged 14.99 GiB of weights, a pool of 58.11 GiB and 0.91 GiB of graphs for this on an H100.
    void vllmLeavesThePoolThatItLogs()
    {
        Scenario scenario = scenarioOf(llama8b(), {card(80, 3350, DeviceClass::DataCenter)}, "BF16", Engine::Vllm);
        scenario.settings.set(vllm::utilization, 0.95 * 79.19 / 80);
        scenario.settings.set(vllm::maxSequences, 1024);
        scenario.settings.set(vllm::microBatch, 8192);
        const Pool pool = *plan(scenario).usage.pool;
        QVERIFY(isNear(inGib(pool.bytes), 58.11 - 0.91, 0.003));
        QCOMPARE(pool.perSequence, gibibytes(1));
        QCOMPARE(plan(at(scenario, 8192, 57)).verdict(), Verdict::Fits);
        const Plan queueing = plan(at(scenario, 8192, 58));
        QVERIFY(queueing.verdict() == Verdict::Tight && queueing.usage.running == 57 && !queueing.runsWholeBatch());
        QCOMPARE(plan(at(scenario, 1 << 20)).verdict(), Verdict::TooBig);
        scenario.cache.keys = scenario.cache.values = CacheType::Fp8;
        QCOMPARE(plan(scenario).usage.pool->sequences, 2 * pool.sequences);
    }

    void tensorParallelismRepeatsKvHeads()
    {
        const auto sharedBy = [](Count gpus) {
            return plan(scenarioOf(llama8b(), std::vector(gpus, card(24)), "BF16", Engine::Vllm));
        };
        QCOMPARE(sharedBy(8).usage.pool->perSequence, mebibytes(128));
        QCOMPARE(sharedBy(16).usage.pool->perSequence, mebibytes(128));
        QCOMPARE(sharedBy(2).speed.ceiling, 2 * sharedBy(1).speed.ceiling);
    }

    void vllmTakesNoMoreThanIsFree()
    {
        const Plan answer = plan(scenarioOf(llama8b(), {card(8, 300, DeviceClass::Desktop)}, "AWQ", Engine::Vllm));
        QCOMPARE(answer.usage.pool->utilization, 0.84);
        QVERIFY(answer.has(Caveat::UtilizationLowered));
    }

    void aDraftModelHasItsOwnLine()
    {
        Scenario scenario = scenarioOf(llama70b(), {card(80)});
        const Memory alone = plan(scenarioOf(llama8b())).usage.gpus[0];
        scenario.draft = scenarioOf(llama8b()).sized;
        QCOMPARE(plan(scenario).usage.gpus[0].draft, alone.weights + alone.kv + alone.compute);
    }

    void aDraftsCacheStaysAtSixteenBits()
    {
        Scenario scenario = scenarioOf(llama70b(), {card(80)});
        scenario.draft = scenarioOf(llama8b()).sized;
        const Bytes usual = plan(scenario).usage.gpus[0].draft;
        scenario.cache.keys = scenario.cache.values = CacheType::Q4_0;
        QCOMPARE(plan(scenario).usage.gpus[0].draft, usual);
    }

    void aDraftFollowsTheSplitThatIsPrinted()
    {
        Scenario scenario = scenarioOf(llama70b(), {card(48, 1800), card(24)});
        scenario.draft = scenarioOf(llama8b()).sized;
        const Plan automatic = plan(placedAutomatically(scenario));
        const Plan spelled = plan(placed(scenario, {.split = automatic.layout.slotsByStage()}));
        QCOMPARE(automatic.verdict(), Verdict::Fits);
        QCOMPARE(spelled.usage.gpus[0].used(), automatic.usage.gpus[0].used());
    }

    void checkpointsAreCountedInRam()
    {
        const Plan hybrid = plan(at(scenarioOf(qwen27b()), 8192, 3));
        QCOMPARE(hybrid.usage.host.checkpoints, hybrid.usage.total().state * 2);
        const ModelPtr windowed = modelOf(tinyConfig(R"("model_type": "gemma2", "sliding_window": 128)"));
        QCOMPARE(plan(scenarioOf(windowed, {mac(36)})).usage.gpus[0].checkpoints.count(), 2 * 2 * 128 * 512);
        QVERIFY(plan(scenarioOf(llama8b())).usage.host.checkpoints.isZero());
    }

    void aTypedModelsOverheadHoldsItsComputeBuffer()
    {
        const auto model = std::make_shared<const Model>(typedModel({8'000'000'000, 0, 32, 8, 128}));
        Scenario scenario = at(scenarioOf(model), 114'688);
        scenario.settings.set(llamacpp::flashAttention, 0);
        const Plan answer = plan(scenario);
        QVERIFY(answer.usage.gpus[0].overhead > answer.usage.gpus[0].compute && answer.verdict() == Verdict::TooBig);
    }

    void automaticPlacementRanksCardsByExpectedSpeed()
    {
        const Scenario scenario = scenarioOf(llama8b(), {card(16, 800), cardOf(Vendor::Nvidia, "Pascal")});
        QCOMPARE(plan(placedAutomatically(scenario)).layout.stages[0].holding.heldSlots, 33);
    }

    /// Blocks of 784 tokens, and 161 of them in 3.86 GiB, are from vLLM's logs (its issue 49064).
    void vllmPagesAHybridAsItLogs()
    {
        Scenario scenario = at(scenarioOf(qwen27b(), {card(40), card(40)}, "BF16", Engine::Vllm), 784);
        const Pool pool = *plan(scenario).usage.pool;
        const Bytes page = Bytes(2048) * 784;
        QCOMPARE(pool.perSequence, page * (16 + 2 * 48));
        QCOMPARE(pool.stateBlocks, pool.bytes.count() / (page * 16).count());
        scenario.settings.set(vllm::maxSequences, 1024);
        QVERIFY(plan(scenario).verdict() == Verdict::TooBig && plan(scenario).has(Caveat::TooFewStateBlocks));
        scenario.settings.reset(vllm::maxSequences);
        const Plan lowered = plan(at(scenario, 784, 1024));
        QVERIFY(lowered.standing == Standing::Queues &&
                lowered.usage.pool->maxSequences <= lowered.usage.pool->stateBlocks);
    }

    void vllmKeepsTwoBatchesInAWindow()
    {
        const ModelPtr model = modelOf(tinyConfig(R"("model_type": "mistral", "sliding_window": 128)"));
        QCOMPARE(plan(scenarioOf(model, {card(24)}, "BF16", Engine::Vllm)).usage.pool->perSequence.count(),
                 4 * 512 * (128 + 2 * 2048 + 16));
    }

    void aQueuesSpeedIsOfThoseThatRun()
    {
        Scenario scenario = at(scenarioOf(llama8b(), {card(24)}, "AWQ", Engine::Vllm), 2048, 32);
        scenario.settings.set(vllm::maxSequences, 4);
        QCOMPARE(plan(scenario).standing, Standing::Queues);
        QCOMPARE(plan(scenario).speed.total, plan(at(scenario, 2048, 4)).speed.total);
    }

    void aLoweredTensorParallelSizeIsNoChoice()
    {
        Sizer sizer;
        const Scenario large = scenarioOf(llama70b(), std::vector(8, card(80)), "BF16", Engine::Vllm);
        const Scenario small = withModel(large, modelOf(tinyConfig()), sizer);
        QCOMPARE(small.count(vllm::tensorParallel), 4);
        QCOMPARE(withModel(small, llama70b(), sizer).count(vllm::tensorParallel), 8);
    }

    void theSizerForgetsOnlyWhatNothingHolds()
    {
        Sizer sizer;
        const ModelPtr model = modelOf(tinyConfig());
        const SizedPtr held = sizer(model, Engine::Generic, uniformQuant(4));
        const std::weak_ptr dropped = sizer(model, Engine::Generic, uniformQuant(5));
        for (int step = 0; step < 3000; ++step)
            sizer(model, Engine::Generic, uniformQuant(6 + step / 1000.0));
        QVERIFY(dropped.expired() && sizer(model, Engine::Generic, uniformQuant(4)) == held);
    }
};

QTEST_APPLESS_MAIN(TestEngines)
#include "tst_engines.moc"
