#include "core/engine/publishedquants.h"
#include "core/engines/ollama/settings.h"
#include "core/plan/fixes.h"
#include "core/plan/launch.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

Scenario underOllama(const ModelPtr& model, std::vector<Gpu> gpus, Count context = 8192)
{
    Scenario scenario = scenarioOf(model, std::move(gpus), "Q4_K_M", Engine::Ollama);
    scenario.context = Tokens(context);
    return scenario;
}

Command serveLine(const Scenario& scenario)
{
    return commandFor(Engine::Ollama.traits().programs.front(), Outcome(scenario));
}

ModelPtr listing(const ModelPtr& model, std::vector<PublishedFile> files, std::optional<VisionTower> tower = {})
{
    Model listed = *model;
    listed.published = std::move(files);
    listed.vision = std::move(tower);
    return std::make_shared<const Model>(std::move(listed));
}

ModelPtr mixture()
{
    return modelOf(tinyConfig(R"("model_type": "mixtral", "num_local_experts": 16, "num_experts_per_tok": 2)"));
}

Bytes expertBytes(const SizedModel& sized)
{
    Bytes total;
    for (const SizedLayer& layer : sized.layers)
        total += layer.experts.bytes;
    return total;
}

} // namespace

class TestOllama : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aListedSizeIsMetOutsideTheExpertsFirst()
    {
        const SizedPtr plain = scenarioOf(mixture()).sized;
        const auto sizedAt = [](Bytes size) {
            const PublishedFile file{"maker/tiny-GGUF:UD-Q4_K_XL", "UD-Q4_K_XL", size};
            return scenarioOf(listing(mixture(), {file}), {card(24)}, "ud-q4_k_xl").sized;
        };
        for (const double share : {0.2, 0.9, 1.01, 1.5, 9.0})
            QCOMPARE(sizedAt(plain->file.scaled(share))->file, plain->file.scaled(share));
        QCOMPARE(expertBytes(*sizedAt(plain->file.scaled(1.01))), expertBytes(*plain));
        QVERIFY(expertBytes(*sizedAt(plain->file.scaled(1.5))) > expertBytes(*plain));
        QCOMPARE(sizedAt(plain->file.scaled(0.9))->layers[0].dense.bytes, plain->layers[0].dense.bytes);
    }

    void aPlainNameStaysComputedAndAnUnlistedOneIsEstimated()
    {
        const ModelPtr model = listing(llama8b(), {{"maker/llama-GGUF:Q4_K_M", "Q4_K_M", gigabytes(5)}});
        const auto sized = [&](const char* quant) { return scenarioOf(model, {card(24)}, quant).sized; };
        QCOMPARE(sized("Q4_K_M")->basis(), WeightsBasis::Computed);
        QCOMPARE(sized("maker/llama-GGUF:Q4_K_M")->basis(), WeightsBasis::Published);
        QCOMPARE(sized("UD-Q6_K_XL")->basis(), WeightsBasis::Estimated);
        QCOMPARE(sized("UD-Q6_K_XL")->file, sized("Q6_K")->file.scaled(1.12));
        QCOMPARE(sized("other/llama-GGUF:q6_k")->file, sized("Q6_K")->file);
        QVERIFY(plan(scenarioOf(model, {card(24)}, "UD-Q6_K_XL")).has(Caveat::FileNotListed));
        QVERIFY(failsWith(Fault::UnknownName, [&] { sized("UD-Q9"); }));
        QVERIFY(failsWith(Fault::UnknownName, [&] { sized("a\nb/c:Q4_0"); }));
        QVERIFY(failsWith(Fault::QuantNotLoadable, [&] { quantNamed("UD-Q4_K_XL", *model, Engine::Vllm); }));
    }

    void aFileFollowsTheEnginesThatFetchIt()
    {
        Sizer sizer;
        const ModelPtr model = listing(
            llama8b(), {{"maker/llama-GGUF:Q6_K_L", "Q6_K_L", gigabytes(7)}, {"llama:8b", "Q4_0", gigabytes(5)}});
        const Scenario file = scenarioOf(model, {card(24)}, "Q6_K_L");
        QCOMPARE(withEngine(file, Engine::Ollama, sizer).quant(), file.quant());
        QCOMPARE(serveLine(withEngine(file, Engine::Ollama, sizer)).modelfile.front(),
                 "FROM hf.co/maker/llama-GGUF:Q6_K_L");
        const Command line = commandFor(programNamed("llama-server"), Outcome(file));
        QVERIFY(line.words[1] == "-hf" && line.words[2] == "maker/llama-GGUF:Q6_K_L" && line.placeholders.empty());
        QVERIFY(std::ranges::count(line.words, "--no-mmproj") == 1);
        const Scenario tag = scenarioOf(model, {card(24)}, "llama:8b", Engine::Ollama);
        QCOMPARE(withEngine(tag, Engine::LlamaCpp, sizer).quant(), (Quant{Quant::Kind::Mix, "Q4_0"}));
        QCOMPARE(publishedQuantsFor(*model, Engine::LlamaCpp).size(), 1U);
    }

    void aTagHasItsOwnContextAndItsTowerCountsOnce()
    {
        const ModelPtr model = listing(llama8b(), {{"llama:8b", "Q4_K_M", gigabytes(6), "", Tokens(16'384)}},
                                       VisionTower{.weights = gigabytes(1)});
        Scenario scenario = scenarioOf(model, {card(48)}, "llama:8b", Engine::Ollama);
        const Plan answer = plan(scenario);
        QCOMPARE(answer.weights + answer.usage.gpus[0].projector, gigabytes(6));
        QCOMPARE(answer.maxContext, Tokens(16'384));
        QCOMPARE(ollama::bareContext(scenario), Tokens(16'384));
        scenario.settings.set(ollama::gpuLayers, 10);
        QCOMPARE(plan(scenario).usage.host.projector, gigabytes(1));
    }

    void theBareContextFollowsAllGpuMemory()
    {
        QCOMPARE(ollama::bareContext(underOllama(llama8b(), {})), Tokens(4096));
        QCOMPARE(ollama::bareContext(underOllama(llama8b(), {card(22)})), Tokens(4096));
        QCOMPARE(ollama::bareContext(underOllama(llama8b(), {card(23)})), Tokens(32'768));
        QCOMPARE(ollama::bareContext(underOllama(llama8b(), {card(24), card(24)})), Tokens(131'072));
    }

    void theMicroBatchGrowsWhereThereIsRoom()
    {
        const auto microBatch = [](Count gib, Count context) {
            return underOllama(llama8b(), {card(gib)}, context).count(ollama::microBatch);
        };
        QCOMPARE(microBatch(24, 4096), 512);
        QCOMPARE(microBatch(24, 32'768), 1024);
        QCOMPARE(microBatch(24, 65'536), 2048);
        QCOMPARE(microBatch(18, 65'536), 1024);
        QCOMPARE(microBatch(16, 65'536), 512);
        const Scenario old = underOllama(llama8b(), {cardOf(Vendor::Nvidia, "Maxwell", 8)});
        QVERIFY(!old.isOn(ollama::flashAttention));
        QCOMPARE(old.count(ollama::microBatch), 256);
    }

    void itAllocatesAsLlamaCppDoesWithThoseFlags()
    {
        Scenario scenario = underOllama(llama8b(), {card(24)});
        scenario.cache.keys = CacheType::Q8_0;
        scenario.settings.set(llamacpp::unifiedCache, 1);
        scenario.batch = 2;
        Scenario stock = scenarioOf(llama8b());
        stock.cache = {CacheType::Q8_0, CacheType::Q8_0};
        stock.settings.set(llamacpp::microBatch, 1024);
        stock.batch = 2;
        QCOMPARE(plan(scenario).usage.total().used(), plan(stock).usage.total().used());
        QVERIFY(plan(scenario).has(Caveat::OneCacheType) && plan(scenario).has(Caveat::OptionIgnored));
    }

    void someFamiliesGetOneSlot()
    {
        Scenario scenario = underOllama(qwen27b(), {card(48)}, 4096);
        const Bytes alone = plan(scenario).usage.total().used();
        scenario.batch = 4;
        const Outcome outcome(scenario);
        Sizer sizer;
        QCOMPARE(outcome.plan.usage.total().used(), alone);
        QCOMPARE(outcome.plan.standing, Standing::Queues);
        QVERIFY(fixesFor(outcome, sizer).empty());
    }

    void itTakesOneGpuWhereThatIsEnough()
    {
        Scenario scenario = underOllama(llama8b(), {card(12), card(24)});
        QVERIFY(plan(scenario).usage.gpus[0].used().isZero());
        scenario.settings.set(ollama::spread, 1);
        QCOMPARE(plan(scenario).layout.gpusInUse(), 2);
        QCOMPARE(plan(underOllama(llama70b(), {card(24), card(32)})).layout.gpusInUse(), 2);
    }

    void itOffloadsUnaskedAndLeavesAGibibyte()
    {
        Scenario scenario = underOllama(llama70b(), {card(12)});
        const Plan answer = plan(scenario);
        QCOMPARE(answer.standing, Standing::FitsWithRam);
        QVERIFY(answer.usage.gpus[0].free() >= gibibytes(1));
        QCOMPARE(std::ranges::count(serveLine(scenario).modelfile,
                                    "PARAMETER num_gpu " + std::to_string(answer.layout.gpuLayers)),
                 0);
        scenario.settings.set(ollama::gpuLayers, 10);
        QCOMPARE(std::ranges::count(serveLine(scenario).modelfile, "PARAMETER num_gpu 10"), 1);
    }

    void anIdleFirstGpuChangesNothingOnTheOthers()
    {
        const Gpu working = cardOf(Vendor::Nvidia, "Ampere", 12);
        for (const Count context : {4096, 16'384, 32'768, 65'536}) {
            for (const std::size_t count : {1, 2}) {
                std::vector gpus(count, working);
                const Plan alone = plan(underOllama(llama70b(), gpus, context));
                gpus.insert(gpus.begin(), cardOf(Vendor::Amd, "RDNA 3", 6));
                const Plan beside = plan(underOllama(llama70b(), gpus, context));
                QCOMPARE(beside.verdict(), alone.verdict());
                QCOMPARE(beside.layout.gpuLayers, alone.layout.gpuLayers);
                QCOMPARE(beside.usage.onGpus().used(), alone.usage.onGpus().used());
            }
        }
    }

    void aMixRunsAsATagOnlyOfItsSize()
    {
        const auto withTag = [](Bytes size) {
            return underOllama(listing(llama8b(), {{"llama:8b", "Q4_K_M", size}}), {card(24)});
        };
        const Command command = serveLine(withTag(gigabytes(5)));
        QCOMPARE(command.modelfile.front(), "FROM llama:8b");
        QCOMPARE(command.nextLines.back(), "ollama run llama:8b-rigfit");
        QVERIFY(plan(withTag(gigabytes(7))).has(Caveat::TagIsLarger));
        QCOMPARE(serveLine(withTag(gigabytes(7))).placeholders.size(), 1U);
    }
};

QTEST_APPLESS_MAIN(TestOllama)
#include "tst_ollama.moc"
