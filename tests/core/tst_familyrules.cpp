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
            QCOMPARE(held.cacheLayers.front(), 12);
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

    void countsPublishedParameters_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("changes");
        QTest::addColumn<qint64>("parameters");
        // Less the four numbers of each layer's activation, and with 64 rotary factors.
        QTest::newRow("Apertus 8B") << "apertus" << R"("num_hidden_layers": 32, "hidden_size": 4096, "head_dim": null,
            "num_attention_heads": 32, "num_key_value_heads": 8, "intermediate_size": 21504, "vocab_size": 131072,
            "rope_scaling": {"rope_type": "llama3"})"
                                    << 8'053'338'176LL - 128 + 64;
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
