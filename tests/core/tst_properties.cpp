#include "core/base/limits.h"
#include "core/engines/llamacpp/pooledgpus.h"
#include "core/plan/curves.h"
#include "tests/support/fixtures.h"

#include <QRandomGenerator>
#include <QTest>

#include <numeric>

using namespace rigfit;
using namespace rigfit::fixtures;

class TestProperties : public QObject {
    Q_OBJECT

    Count below(std::size_t bound) { return m_random.bounded(static_cast<int>(bound)); }

    Scenario randomScenario()
    {
        const ModelPtr model = m_models[below(m_models.size())];
        const EngineModel& engine = *engines()[below(engines().size())];
        const std::vector<Quant> quants = quantsFor(*model, engine);
        Scenario scenario{.sized = m_sizer(model, engine, quants[below(quants.size())])};
        std::vector<Gpu> gpus;
        for (Count count = below(4); count > 0; --count)
            gpus.push_back(below(8) == 0
                               ? mac(16 << below(4))
                               : card(2 + below(80), real(100 + below(2000)), static_cast<DeviceClass>(below(4))));
        scenario.context = Tokens(1 + below(std::size_t{2} << below(17)));
        scenario.batch = 1 + below(std::size_t{1} << below(7));
        const auto cache = static_cast<CacheType>(below(10));
        scenario.cache.keys = scenario.cache.values = engine.takes(cache) ? cache : CacheType::F16;
        scenario.settings.set(llamacpp::flashAttention, isQuantized(scenario.cache.values) || below(3) > 0 ? 1 : 0);
        scenario.settings.set(llamacpp::unifiedCache, below(3) == 0 ? 1 : 0);
        scenario.settings.set(llamacpp::fullWindowCache, below(5) == 0 ? 1 : 0);
        scenario.settings.set(llamacpp::microBatch, 32 << below(7));
        scenario.settings.set(common::headroom, real(below(20)));
        if (below(3) == 0)
            llamacpp::setPlacement(scenario.settings, {.gpuLayers = below(90), .cpuMoeLayers = below(40)});
        scenario = withGpus(scenario, gpus);
        if (!engine.placesItself(scenario))
            return scenario;
        // What an engine chooses for one context need not suit the next.
        const Outcome placed(scenario);
        scenario = spelledOut(placed);
        scenario.settings.set(llamacpp::tensorSplit, placed.plan.layout.slotsByStage());
        return scenario;
    }

    QRandomGenerator m_random;
    std::vector<ModelPtr> m_models;
    Sizer m_sizer;
    std::vector<Scenario> m_scenarios;

private Q_SLOTS:
    void initTestCase()
    {
        m_random.seed(20'261'231);
        m_models = {llama8b(), llama70b(), gptOss120b(),
                    std::make_shared<const Model>(typedModel({30'000'000'000, 3'000'000'000, 48, 4, 128}))};
        for (std::size_t copy = 0; copy < 16; ++copy) // as often as the tiny ones, which fit anywhere
            m_models.push_back(m_models[copy]);
        for (const LayerCase& kind : layerCases())
            m_models.push_back(modelOf(tinyConfig(kind.changes)));
        m_scenarios.resize(1500);
        std::ranges::generate(m_scenarios, [this] { return randomScenario(); });
    }

    void memoryNeverFallsAsContextOrBatchGrows()
    {
        for (const Scenario& scenario : m_scenarios) {
            Scenario larger = scenario;
            if (below(2) == 0)
                larger.context += Tokens(1 + below(5000));
            else
                larger.batch += 1 + below(5);
            const Plan before = plan(scenario);
            const Plan after = plan(larger);
            for (std::size_t gpu = 0; gpu < scenario.rig.gpus.size(); ++gpu)
                QVERIFY(after.usage.gpus[gpu].used() >= before.usage.gpus[gpu].used());
            QVERIFY(after.usage.host.used() >= before.usage.host.used());
            QVERIFY(after.verdict() >= before.verdict());
            // Fewer run at once where more queue, and each of those is faster.
            QVERIFY(after.speed.ceiling <= before.speed.ceiling || after.usage.running < before.usage.running);
        }
    }

    void theLargestContextFitsAndTheNextDoesNot()
    {
        int boundByMemory = 0;
        for (Scenario scenario : m_scenarios) {
            const Plan answer = plan(scenario);
            scenario.context = answer.maxContext;
            QVERIFY(answer.maxContext.isZero() || plan(scenario).verdict() == Verdict::Fits);
            scenario.context += Tokens(1);
            if (answer.contextLimit == ContextLimit::Memory) {
                QVERIFY(plan(scenario).verdict() != Verdict::Fits);
                boundByMemory += answer.maxContext.isZero() ? 0 : 1;
            }
        }
        QVERIFY(boundByMemory > 50);
    }

    void speedsAreInOrder()
    {
        for (const Scenario& scenario : m_scenarios) {
            const Speed speed = plan(scenario).speed;
            QVERIFY(0 < speed.low && speed.low < speed.expected && speed.expected <= speed.high &&
                    speed.high <= speed.ceiling);
        }
    }

    void placementLosesNoCache()
    {
        for (const Scenario& scenario : m_scenarios) {
            if (scenario.engine().name() != "vLLM")
                QCOMPARE(plan(scenario).usage.total().cache(), plan(withGpus(scenario, {})).usage.total().cache());
        }
    }

    void aHoldingIsTheSumOfItsLayers()
    {
        for (const Scenario& scenario : m_scenarios) {
            const SizedModel& sized = *scenario.sized;
            const Count end = below(sized.layers.size() + 1);
            const Count first = below(2) * below(end + 1);
            const Holding held = sized.layerSums.holding({first, end}, {0, first});
            Holding summed{.cacheLayers = CountsByKind(sized.cacheKinds.size())};
            for (const SizedLayer& layer : std::span(sized.layers).first(first))
                summed.experts += layer.experts;
            for (const SizedLayer& layer : std::span(sized.layers).first(end).subspan(first)) {
                summed.dense += layer.dense;
                summed.state += layer.state;
                if (layer.cacheKind)
                    summed.cacheLayers[*layer.cacheKind] += layer.runs;
            }
            QCOMPARE(held.weights(), summed.weights());
            QCOMPARE(held.state, summed.state);
            QCOMPARE(held.cacheLayers, summed.cacheLayers);
            QCOMPARE(held.experts.largestTensor, summed.experts.largestTensor);
            QVERIFY(std::abs(held.dense.readBytes - summed.dense.readBytes) < 1);
        }
    }

    void whatASplitHoldsThePooledGpusHold()
    {
        int held = 0;
        for (const Scenario& scenario : m_scenarios) {
            const std::size_t gpus = scenario.rig.gpus.size();
            if (&scenario.engine() != engines().front() || gpus < 2 || scenario.engine().obstacleTo(scenario))
                continue;
            llamacpp::Placement placement{.gpuLayers = 1 + below(90), .cpuMoeLayers = below(40)};
            std::vector<std::size_t> byRank(gpus);
            std::iota(byRank.begin(), byRank.end(), 0);
            const bool pooledHold =
                llamacpp::PooledGpus(scenario, byRank, Verdict::Tight, llamacpp::usageOf).hold(placement, gpus);
            for (int tries = 0; tries < 20; ++tries) {
                placement.split.resize(gpus);
                std::ranges::generate(placement.split, [this] { return real(below(10)); });
                const Layout layout = llamacpp::layoutFor(scenario.rig, *scenario.sized, placement);
                const Usage usage = llamacpp::usageOf(scenario, layout, scenario.context);
                const bool splitHolds = usage.verdictOn(usage.mostLoadedGpu()) <= Verdict::Tight;
                QVERIFY(pooledHold || !splitHolds);
                held += splitHolds ? 1 : 0;
            }
        }
        QVERIFY(held > 500);
    }

    void whatAnEngineCanHoldIsWhatItsPlanHolds()
    {
        int onlyJust = 0;
        for (Scenario placed : m_scenarios) {
            if (const std::size_t gpus = placed.rig.gpus.size(); gpus > 0 && below(2) == 0)
                placed = withGpus(placed, std::vector(gpus + below(4), placed.rig.gpus.front()));
            if (placed.engine().traits().offloads && below(4) == 0)
                placed.draft = m_sizer.named(llama8b(), placed.engine(), "Q2_K");
            placed.rig.ram.size = gibibytes(8 << below(4));
            auto scenario = placed.engine().placedAutomatically(placed);
            if (!scenario || scenario->engine().obstacleTo(*scenario))
                continue;
            const Outcome outcome(*scenario);
            const Tokens reach = reachOf(outcome);
            onlyJust += !reach.isZero() && reach < contextCap(*scenario) ? 1 : 0;
            for (const Tokens context : {scenario->context, reach, reach + Tokens(256)}) {
                scenario->context = std::clamp(context, Tokens(1), limits::context);
                const Verdict verdict = plan(*scenario, Depth::AtContext).verdict();
                for (const Verdict worst : {Verdict::Fits, Verdict::Tight})
                    QCOMPARE(scenario->engine().canHold(*scenario, worst), verdict <= worst);
            }
        }
        QVERIFY(onlyJust > 50);
    }

    void automaticPlacementIsNoWorseThanTheDefault()
    {
        for (Scenario scenario : m_scenarios) {
            llamacpp::setPlacement(scenario.settings, {});
            const Plan resident = plan(scenario);
            scenario.settings.set(llamacpp::automaticPlacement, 1);
            const Plan automatic = plan(scenario);
            QVERIFY(automatic.verdict() <= resident.verdict());
            if (resident.verdict() == Verdict::Fits)
                QVERIFY(automatic.speed.expected >= resident.speed.expected * 0.999);
            scenario = spelledOut(Outcome(scenario));
            QCOMPARE(plan(scenario).usage.total().used(), automatic.usage.total().used());
        }
    }
};

QTEST_APPLESS_MAIN(TestProperties)
#include "tst_properties.moc"
