#include "core/engines/registry.h"
#include "core/formats/gguf/ggufreader.h"
#include "tests/support/familycases.h"
#include "tests/support/fixtures.h"
#include "tests/support/gguffile.h"

#include <QTest>

#include <algorithm>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

ModelPtr caseNamed(std::string_view name)
{
    return modelOf(std::ranges::find(familyCases(), name, &FamilyCase::name)->config);
}

ModelPtr modelIn(const GgufFile& file)
{
    return std::make_shared<const Model>(readGgufModel({readGgufHeader(file.header(), file.fileSize())}, "tiny.gguf"));
}

std::string windowsOf(const Model& model)
{
    std::string letters;
    for (const auto& cache : Engine::LlamaCpp.cachesOf(model))
        letters += cache && !cache->window.isZero() ? 'W' : 'F';
    return letters;
}

std::string indexersOf(const Model& model)
{
    std::string letters;
    for (const Layer& layer : model.layers)
        letters += layer.attention.value_or(Attention{}).indexerDim > 0 ? 'I' : '-';
    return letters;
}

Plan planOf(const ModelPtr& model, const EngineModel& engine = Engine::LlamaCpp, std::string_view quant = "F16")
{
    Scenario scenario = scenarioOf(model, {&engine == &Engine::Mlx ? mac(64) : card(24)}, quant, engine);
    scenario.context = Tokens(tiny::context);
    return plan(scenario);
}

} // namespace

/// What single families do beyond their sizes.
class TestFamilyRules : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsWindowsThatAFileDoesNotList_data()
    {
        QTest::addColumn<QString>("architecture");
        QTest::addColumn<int>("period");
        QTest::addColumn<QString>("windows");
        QTest::newRow("Trinity ends each four with a full layer") << "afmoe" << 0 << "WWWF";
        QTest::newRow("Laguna begins them with one") << "laguna" << 0 << "FWWW";
        QTest::newRow("so does a period of Cohere's") << "cohere2moe" << 2 << "FWFW";
        QTest::newRow("EXAONE 4 slides only at 64 layers") << "exaone4" << 0 << "FFFF";
        QTest::newRow("Phi-3.5-MoE's window is ignored") << "phimoe" << 0 << "FFFF";
    }

    void findsWindowsThatAFileDoesNotList()
    {
        QFETCH(QString, architecture);
        QFETCH(int, period);
        QFETCH(QString, windows);
        const std::string name = architecture.toStdString();
        GgufFile file = GgufFile::tiny(name).number(name + ".attention.sliding_window", 128);
        if (period > 0)
            file.number(name + ".attention.sliding_window_pattern", period);
        const ModelPtr model = modelIn(file);
        QCOMPARE(windowsOf(*model), windows.toStdString());
        QVERIFY(model->isExact());
    }

    void readsLoopsFromAFile()
    {
        const ModelPtr model = modelIn(GgufFile::tiny("nanbeige").number("nanbeige.num_loops", 2));
        QCOMPARE(planOf(model).usage.total().kv.count(), 8 * tiny::full);
        QVERIFY(model->isExact());
        for (const Count loops : {0, 300})
            QVERIFY(failsWith(Fault::OutOfRange,
                              [&] { modelIn(GgufFile::tiny("nanbeige").number("nanbeige.num_loops", loops)); }));
    }

    void everyPassReadsTheWeightsAndKeepsACache()
    {
        const ModelPtr looped = caseNamed("nanbeige");
        const ModelPtr once = modelOf(tinyConfigOf("nanbeige"));
        for (const EngineModel* engine : engines()) {
            const Plan three = planOf(looped, *engine);
            const Plan one = planOf(once, *engine);
            const Holding& held = three.layout.stages.front().holding;
            const Holding& heldOnce = one.layout.stages.front().holding;
            QCOMPARE(held.weights(), heldOnce.weights());
            QCOMPARE(held.dense.readParameters - heldOnce.dense.readParameters, real(8 * tiny::llamaLayer));
            QCOMPARE(held.layerRuns, 12);
            QCOMPARE(held.cacheLayers[0], 12);
        }
    }

    /// -ngl counts every pass, and the weights go with the first.
    void llamaCppPlacesEachPassByItself()
    {
        Scenario scenario = scenarioOf(caseNamed("nanbeige"));
        scenario.context = Tokens(tiny::context);
        scenario.settings.set(llamacpp::gpuLayers, 9);
        const Plan placed = plan(scenario);
        QCOMPARE(placed.usage.gpus.front().kv.count(), 8 * tiny::full);
        QCOMPARE(placed.usage.gpus.front().weights, scenario.sized->output.bytes);
    }

    void llamaCppLoadsPartOfAnIdleBlock()
    {
        using namespace tiny;
        // At F16 a matrix has 2 bytes an element, and a norm 4.
        constexpr Count skipped = 2 * (attention + 2 * hidden * hidden) + 4 * (4 * norm);
        for (const auto& [name, unloaded] :
             {std::pair("hy_v3", skipped + 4 * headNorms), std::pair("step3p5", skipped + 2 * attention)}) {
            const ModelPtr model = caseNamed(name);
            const Bytes file = scenarioOf(model, {card(24)}, "F16").sized->file;
            const Plan loaded = planOf(model);
            QCOMPARE((file - loaded.usage.total().weights).count(), unloaded);
            // What is loaded in vain is never read.
            QCOMPARE(loaded.layout.stages.front().holding.dense.readParameters,
                     planOf(model, Engine::Vllm).layout.stages.front().holding.dense.readParameters);
        }
    }

    void aMixCountsTheLayersOfEveryPass()
    {
        // Q3_K_M widens the down matrices of the first sixteenth: one of 16 layers, and two if they run twice.
        const auto sizeWith = [](const std::string& loops) {
            const std::string config = tinyConfigOf("nanbeige", R"("num_hidden_layers": 16, "num_loops": )" + loops);
            return scenarioOf(modelOf(config), {}, "Q3_K_M").sized->file;
        };
        QCOMPARE((sizeWith("2") - sizeWith("1")).count(), tiny::hidden * 512 / 8); // a bit more for each weight
    }

    void lingKeepsItsAttentionOutOfMxfp4()
    {
        const auto denseBytes = [](const char* name, const char* quant) {
            return scenarioOf(caseNamed(name), {}, quant).sized->layers[3].dense.bytes;
        };
        QCOMPARE(denseBytes("bailing_hybrid", "MXFP4_MOE"), denseBytes("bailing_hybrid", "Q8_0"));
        QVERIFY(denseBytes("deepseek_v2", "MXFP4_MOE") < denseBytes("deepseek_v2", "Q8_0"));
    }

    void everyEngineKeepsPooledKeys()
    {
        using namespace tiny;
        const ModelPtr model = caseNamed("deepseek_v4");
        const auto cacheUnder = [&](const EngineModel& engine, std::string_view quant, Count tokens) {
            Scenario scenario = scenarioOf(model, {&engine == &Engine::Mlx ? mac(64) : card(24)}, quant, engine);
            scenario.context = Tokens(tokens);
            scenario.settings.set(llamacpp::microBatch, 512);
            return plan(scenario).usage.total().kv.count();
        };
        // Two layers pool keys of 64 and index keys of 32 by 4, and one pools keys by 128. The windows do not grow.
        const auto growth = [&](const EngineModel& engine, std::string_view quant) {
            return cacheUnder(engine, quant, 65'536) - cacheUnder(engine, quant, 32'768);
        };
        constexpr Count fine = Count{2} * 32'768 / 4;
        constexpr Count coarse = 32'768 / 128;
        constexpr Count atF16 = 2 * (fine * (64 + 32) + coarse * 64);
        QCOMPARE(growth(Engine::LlamaCpp, "F16"), atF16);
        QCOMPARE(growth(Engine::Ollama, "F16"), atF16);
        QCOMPARE(growth(Engine::Generic, "F16"), atF16);
        QCOMPARE(growth(Engine::Mlx, "MLX4"), atF16);
        QCOMPARE(cacheUnder(Engine::Generic, "F16", 32'768), atF16 + Count{4} * 128 * 64 * 2);
        // vLLM's key has 64 rotary elements at 16 bits and a scale, and its index key a scale of 4 bytes.
        constexpr Count key = 2 * 64 + 1;
        QCOMPARE(growth(Engine::Vllm, "BF16"), fine * (key + 32 + 4) + coarse * key);
        QVERIFY(planOf(model, Engine::Vllm, "BF16").has(Caveat::NeedsFp8Cache));
    }

    void llamaCppNeverUnifiesPooledCaches()
    {
        const auto cacheOf = [](const char* name, Count context, bool unified) {
            Scenario scenario = scenarioOf(caseNamed(name));
            scenario.context = Tokens(context);
            scenario.batch = 4;
            scenario.settings.set(llamacpp::unifiedCache, unified ? 1 : 0);
            return plan(scenario).usage.total().kv;
        };
        QCOMPARE(cacheOf("deepseek_v4", 2048, true), cacheOf("deepseek_v4", 8192, false));
        QCOMPARE(cacheOf("deepseek_v2", 2048, true), cacheOf("deepseek_v2", 2048, false));
    }

    void readsPooledCachesFromAFile()
    {
        const ModelPtr model = modelIn(GgufFile::tiny("deepseek4")
                                           .numbers("deepseek4.attention.compress_ratios", {0, 4, 128, 4})
                                           .number("deepseek4.attention.sliding_window", 128)
                                           .number("deepseek4.attention.indexer.key_length", 32));
        QCOMPARE(indexersOf(*model), "-I-I");
        QCOMPARE(windowsOf(*model), "WWWW");
        QCOMPARE(planOf(model).usage.total().state, planOf(caseNamed("deepseek_v4")).usage.total().state);
    }

    void kimiK3IsNotTheKimiLinearInsideIt()
    {
        const std::string inner = std::ranges::find(familyCases(), "kimi_linear", &FamilyCase::name)->config;
        const auto familyUnder = [&](const std::string& outer) {
            return modelOf(R"({"model_type": ")" + outer + R"(", "text_config": )" + inner + '}')->family;
        };
        QCOMPARE(familyUnder("kimi_k3"), "kimi-k3");
        QCOMPARE(familyUnder("kimi_k25"), "kimi-linear");
    }

    void aTokenReadsLatentExpertsAtTheirOwnWidth()
    {
        const ModelPtr model = caseNamed("kimi_k3 around kimi_linear");
        constexpr Count idleExperts = Count{3} * 2; // two of four, in three layers
        QCOMPARE(model->parameters() - model->activeParameters(), tiny::table + idleExperts * 3 * 64 * 128);
    }

    void findsGlmsIndexersInAConfig()
    {
        const auto indexersWith = [](const std::string& keys) {
            return indexersOf(
                *modelOf(tinyLatentOf("glm_moe_dsa", R"("index_head_dim": 128, "index_n_heads": 2)" + keys)));
        };
        QCOMPARE(indexersWith(""), "IIII");
        QCOMPARE(indexersWith(R"(, "index_topk_freq": 2)"), "II-I");
        QCOMPARE(indexersWith(R"(, "index_topk_freq": 2, "index_topk_pattern": "FSFS")"), "I-I-");
        QCOMPARE(
            indexersWith(R"(, "index_topk_pattern": "FSFS", "indexer_types": ["full", "shared", "shared", "full"])"),
            "I--I");
    }

    void findsGlmsIndexersInAFile()
    {
        const auto fileTrainedFor = [](Count context) {
            return GgufFile::tiny("glm-dsa")
                .number("glm-dsa.context_length", context)
                .number("glm-dsa.attention.indexer.key_length", 128);
        };
        QCOMPARE(indexersOf(*modelIn(fileTrainedFor(202'752))), "IIII");
        QCOMPARE(indexersOf(*modelIn(fileTrainedFor(1'048'576))), "III-");
        QCOMPARE(
            indexersOf(*modelIn(fileTrainedFor(1'048'576).numbers("glm-dsa.attention.indexer.types", {1, 0, 0, 1}))),
            "I--I");
    }

    void mlxKeepsMistralsLatentCache()
    {
        const ModelPtr model = caseNamed("params.json with latent attention");
        QCOMPARE(planOf(model, Engine::Mlx, "MLX4").usage.total().kv.count(), 4 * tiny::latentCache);
    }

    void countsPublishedParameters_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("changes");
        QTest::addColumn<qint64>("parameters");
        // Less the two learnt numbers of each layer's activation, and with 64 rotary factors.
        QTest::newRow("Apertus 8B") << "apertus" << R"("num_hidden_layers": 32, "hidden_size": 4096, "head_dim": null,
            "num_attention_heads": 32, "num_key_value_heads": 8, "intermediate_size": 21504, "vocab_size": 131072,
            "rope_scaling": {"rope_type": "llama3"})"
                                    << 8'053'338'176LL - 64 + 64;
        QTest::newRow("Hunyuan 7B") << "hunyuan_v1_dense" << R"("num_hidden_layers": 32, "hidden_size": 4096,
            "head_dim": 128, "num_attention_heads": 32, "num_key_value_heads": 8, "intermediate_size": 14336,
            "vocab_size": 128167, "tie_word_embeddings": true)"
                                    << 7'504'568'320LL;
        QTest::newRow("ERNIE 4.5 0.3B") << "ernie4_5" << R"("num_hidden_layers": 18, "hidden_size": 1024,
            "head_dim": 128, "num_attention_heads": 16, "intermediate_size": 3072, "vocab_size": 103424)"
                                        << 360'748'032LL;
        QTest::newRow("Granite 3.1 1B-A400M") << "granitemoe" << R"("num_hidden_layers": 24, "hidden_size": 1024,
            "num_attention_heads": 16, "num_key_value_heads": 8, "num_local_experts": 32, "num_experts_per_tok": 8,
            "vocab_size": 49155, "tie_word_embeddings": true)"
                                              << 1'334'628'352LL;
        QTest::newRow("Command R v01") << "cohere" << R"("num_hidden_layers": 40, "hidden_size": 8192, "head_dim": null,
            "num_attention_heads": 64, "num_key_value_heads": 64, "intermediate_size": 22528, "vocab_size": 256000)"
                                       << 34'980'831'232LL;
        QTest::newRow("Ouro 2.6B") << "ouro" << R"("num_hidden_layers": 48, "hidden_size": 2048, "head_dim": 128,
            "num_attention_heads": 16, "num_key_value_heads": 16, "intermediate_size": 5632, "vocab_size": 49152)"
                                   << 2'667'974'657LL;
    }

    void countsPublishedParameters()
    {
        QFETCH(QString, type);
        QFETCH(QString, changes);
        QFETCH(qint64, parameters);
        QCOMPARE(modelOf(tinyConfigOf(type.toStdString(), changes.toStdString()))->parameters(), parameters);
    }
};

QTEST_APPLESS_MAIN(TestFamilyRules)
#include "tst_familyrules.moc"
