#include "tests/support/familycases.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

constexpr Count tokens = 512; // of the micro-batch
constexpr Count mask = 2 * tiny::context;
constexpr Count states = 12 * tiny::hidden;

Scenario scenarioAt(const std::string& config, Count context = tiny::context)
{
    Scenario scenario = scenarioOf(modelOf(config));
    scenario.context = Tokens(context);
    return scenario;
}

Count perToken(const Scenario& scenario)
{
    return plan(scenario).usage.gpus[0].compute.count() / tokens;
}

Count perToken(const std::string& config)
{
    return perToken(scenarioAt(config));
}

Count growthPerCell(const std::string& config)
{
    return (perToken(scenarioAt(config, 65'536)) - perToken(scenarioAt(config, 32'768))) / 32'768;
}

} // namespace

class TestComputeBuffer : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// llama.cpp's build 10470 reserves 112 and 236 MiB for this shape.
    void matchesLlamaCppForADenseModel()
    {
        QCOMPARE(perToken(llama8bConfig()) * tokens, mebibytes(112).count());
        QCOMPARE(perToken(scenarioAt(llama8bConfig(), 131'072)) * tokens, mebibytes(236).count());
    }

    void aBlockWithoutAGateWorksInPlace()
    {
        constexpr Count width = 4096;
        const auto ofType = [](const char* type) {
            return perToken(tinyConfigOf(type, R"("intermediate_size": 4096)"));
        };
        QCOMPARE(ofType("llama"), mask + states + 12 * width);
        QCOMPARE(ofType("phi3"), ofType("llama")); // its gate is half of the up projection
        QCOMPARE(ofType("starcoder2"), mask + states + 4 * width);
    }

    void latentExpertsReturnOnlyTheirOwnWidth()
    {
        const auto withLatent = [](const std::string& width) {
            return perToken(tinyExpertsOf("nemotron_h", R"("hybrid_override_pattern": "E*E*", "num_experts": 32,
                "num_experts_per_tok": 16, "moe_latent_size": )" +
                                                            width));
        };
        QCOMPARE(withLatent("null") - withLatent("64"), (tiny::hidden - 64) * 16 * 5);
    }

    void aWindowHasAMaskOfItsOwn()
    {
        Scenario scenario = scenarioAt(tinyConfigOf("gemma2", R"("sliding_window": 128)"));
        QCOMPARE(perToken(scenario), perToken(tinyConfig()) + 2 * tiny::windowCells);
        scenario.settings.set(llamacpp::fullWindowCache, 1);
        QCOMPARE(perToken(scenario), perToken(tinyConfig()) + mask);
    }

    void eachKindOfSparseAttentionGrowsAtItsOwnRate()
    {
        QCOMPARE(growthPerCell(tinyConfig()), 2);
        QCOMPARE(growthPerCell(tinyPoolingConfig()), 1);
        QCOMPARE(growthPerCell(tinyLatentOf("deepseek_v32", R"("index_head_dim": 128, "index_n_heads": 2)")), 2 + 6);
        QCOMPARE(growthPerCell(tinyExpertsOf("minimax_m3", R"("index_n_heads": 4,
                     "sparse_attention_config": {"sparse_attention_freq": [0, 1, 1, 1]})")),
                 2 + 8 * 4);
    }

    void residualStreamsStayAlive()
    {
        QCOMPARE(scenarioAt(tinyPoolingConfig()).sized->activations.carried, tiny::hidden * 4 * 2);
        QCOMPARE(scenarioAt(tinyConfig()).sized->activations.carried, 0);
    }

    void scoresAreThoseOfEachLayersOwnCache()
    {
        Scenario scenario = scenarioAt(tinyPoolingConfig(), 65'536);
        scenario.settings.set(llamacpp::flashAttention, 0);
        constexpr Count entries = 65'536 / 4;
        constexpr Count masks = 4 * (tiny::windowCells + 2 * entries);
        constexpr Count scores = (tiny::windowCells + entries) * 4 * 4;
        QCOMPARE(perToken(scenario), masks + 32 * tiny::hidden + 8 * (tiny::hidden + tiny::queries) + scores);
    }

    void aLatentCacheIsUnpackedOnce()
    {
        const CacheKind latent({.heads = 4, .kvHeads = 1, .keyDim = 576});
        QCOMPARE(latent.unpackedPerToken({CacheType::Q8_0, CacheType::Q8_0}).count(), 2 * 576);
    }
};

QTEST_APPLESS_MAIN(TestComputeBuffer)
#include "tst_computebuffer.moc"
