#include "core/advice/advice.h"
#include "core/engines/mlx/settings.h"
#include "core/plan/launch.h"
#include "core/plan/shellquoting.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

Scenario underMlx(const ModelPtr& model, Count context = 4096, std::string_view quant = "MLX4", Count gib = 64)
{
    Scenario scenario = scenarioOf(model, {mac(gib)}, quant, Engine::Mlx);
    scenario.context = Tokens(context);
    return scenario;
}

ModelPtr tiny(std::string_view changes = {})
{
    return modelOf(tinyConfig(changes));
}

ModelPtr windowed()
{
    return tiny(R"("model_type": "gemma3_text", "sliding_window": 128, "sliding_window_pattern": 2)");
}

ModelPtr latent(const std::string& type)
{
    return tiny(R"("model_type": ")" + type + R"(", "kv_lora_rank": 96, "qk_rope_head_dim": 32, "qk_nope_head_dim": 64,
        "v_head_dim": 64, "n_routed_experts": 4, "num_experts_per_tok": 2, "first_k_dense_replace": 1, "moe_intermediate_size": 64)");
}

Count cacheOf(const Scenario& scenario)
{
    return plan(scenario).usage.total().kv.count();
}

Prefill prefillOf(const Scenario& scenario)
{
    return plan(scenario).usage.prefill.value_or(Prefill());
}

std::error_code obstacleOf(const Scenario& scenario)
{
    const auto obstacle = plan(scenario).obstacle;
    return obstacle ? obstacle->code() : std::error_code();
}

Command commandOf(std::string_view program, const Scenario& scenario)
{
    const auto programs = scenario.engine().traits().programs;
    return commandFor(*std::ranges::find(programs, program, &Program::name), Outcome(scenario));
}

std::string entered(const Command& command, const std::string& name)
{
    return std::map(command.loadSettings.begin(), command.loadSettings.end())[name];
}

bool lacks(const Command& command, const char* setting)
{
    return std::ranges::count(command.notes, Note{Caveat::ProgramLacksSetting, {"LM Studio", setting}}) > 0;
}

} // namespace

class TestMlx : public QObject {
    Q_OBJECT

    Sizer m_sizer;

private Q_SLOTS:
    void formatsCountTheirScales()
    {
        for (const auto& [name, bits] :
             {std::pair("MLX2", 2.5), std::pair("MLX3-G128", 3.25), std::pair("MLX4-G32", 5.0), std::pair("MLX6", 6.5),
              std::pair("MLX-MXFP4", 4.25), std::pair("MLX-NVFP4", 4.5), std::pair("MLX-MXFP8", 8.25),
              std::pair("4.5bpw", 4.5)})
            QVERIFY2(isNear(underMlx(llama8b(), 1, name).sized->bitsPerWeight(), bits, 0.0005), name);
        QVERIFY(failsWith(Fault::QuantNotLoadable, [] { underMlx(llama8b(), 1, "Q4_K_M"); }));
    }

    void whatCannotBeQuantizedKeepsItsWidth()
    {
        // Only the rows of the down projections, 96 long, are not whole groups of 64.
        const auto layerBytes = [](Count width) {
            return underMlx(tiny("\"intermediate_size\": " + std::to_string(width)))
                .sized->layers[0]
                .dense.bytes.count();
        };
        QCOMPARE(layerBytes(96) - layerBytes(64), 256 * (2 * 32 * 9 / 16 + 96 * 2 - 64 * 9 / 16));
        QCOMPARE(underMlx(gptOss120b(), 1, "MLX8").sized->layers[0].experts.bytes,
                 scenarioOf(gptOss120b(), {}, "MXFP4", Engine::Generic).sized->layers[0].experts.bytes);
    }

    void aCheckpointIsItsOwnDefault()
    {
        QCOMPARE(defaultQuant(*llama8b(), Engine::Mlx).name, "MLX4");
        const Quant own = defaultQuant(*tiny(R"("quantization": {"bits": 6, "group_size": 32})"), Engine::Mlx);
        QVERIFY(own.name == "MLX6" && own.kind == Quant::Kind::Stored);
    }

    void theCacheGrowsInStepsAndRotatesByFamily()
    {
        QCOMPARE(cacheOf(underMlx(tiny(), 257)), 4 * 512 * 512);
        QCOMPARE(cacheOf(underMlx(windowed())), 2 * 512 * (4096 + 128));
        QCOMPARE(prefillOf(underMlx(windowed())).windows, Bytes(2) * 512 * 2047);
        const Scenario gemma2 = underMlx(tiny(R"("model_type": "gemma2", "sliding_window": 128)"));
        QCOMPARE(cacheOf(gemma2), 4 * 512 * 4096);
        QVERIFY(plan(gemma2).has(Caveat::MlxKeepsWholeContext) && !prefillOf(gemma2).scores().isZero());
        QCOMPARE(cacheOf(underMlx(latent("deepseek_v3"))), 4 * 4096 * (96 + 32) * 2);
        QCOMPARE(cacheOf(underMlx(latent("deepseek_v2"))), 4 * 4096 * 4 * (64 + 32 + 64) * 2);
    }

    void onlyAConvolutionsStateIsSixteenBitsWide()
    {
        QCOMPARE(plan(underMlx(qwen27b())).usage.total().state, Bytes(48) * (4 * 48 * 128 * 128 + 2 * 3 * 10'240));
    }

    void scoresAreStoredWhereNoKernelFusesThem()
    {
        QVERIFY(prefillOf(underMlx(llama8b())).scores().isZero());
        // LM Studio's own figure for this shape is 98,304 bytes a token.
        QCOMPARE(prefillOf(underMlx(qwen27b(), 10'000)).scores(), Bytes(98'304) * 10'000);
        QCOMPARE(prefillOf(underMlx(latent("deepseek_v3"))).scoreArrays, 2);
        Scenario scenario = underMlx(llama8b());
        scenario.cache = {CacheType::Q8_0, CacheType::Q8_0};
        QCOMPARE(prefillOf(scenario).scores(), Bytes(2) * 32 * 2048 * 4096);
        QCOMPARE(cacheOf(scenario), cacheOf(underMlx(llama8b())) * 17 / 32);
    }

    void thePeakIsThePublishedOne()
    {
        const ModelPtr qwen4b = modelOf(R"({"model_type": "qwen3", "num_hidden_layers": 36, "hidden_size": 2560,
            "intermediate_size": 9728, "num_attention_heads": 32, "num_key_value_heads": 8, "vocab_size": 151936,
            "tie_word_embeddings": true})");
        for (const auto& [quant, peak] : {std::pair("BF16", 9.02e9), std::pair("MLX8", 5.254e9),
                                          std::pair("MLX4-G32", 3.603e9), std::pair("MLX4", 3.35e9)})
            QVERIFY2(isNear(plan(underMlx(qwen4b, 2176, quant)).usage.total().used().real(), peak, 0.025), quant);
    }

    void oneBufferHasACeiling()
    {
        Scenario scenario = underMlx(tiny(R"("head_dim": 256)"), 160'000, "MLX4", 32);
        scenario.settings.set(mlx::prefillStep, 16'384);
        scenario.rig.gpuLimit = gibibytes(30);
        const Plan answer = plan(scenario);
        QVERIFY(isNear(prefillOf(scenario).bufferLimit.real(), 20.1e9, 0.005));
        QVERIFY(answer.verdict() == Verdict::TooBig && answer.usage.failsOnOneBuffer());
    }

    void aSmallerStepIsTheFirstFixWhereItHelps()
    {
        const Outcome tooBig(underMlx(qwen27b(), 65'536, "MLX4", 32));
        const std::vector<Fix> fixes = fixesFor(tooBig, m_sizer);
        QVERIFY(!fixes.empty() && fixes.front().kind == FixKind::SmallerStep);
        QCOMPARE(fixes.front().outcome.scenario.count(mlx::prefillStep), 1024);
        QCOMPARE(recommend(tooBig.scenario, m_sizer, Freedom::QuantAndPlacement).fix, FixKind::SmallerStep);
        for (const Fix& fix : fixesFor(Outcome(underMlx(llama8b(), 100'000, "MLX4", 16)), m_sizer))
            QVERIFY(fix.kind != FixKind::SmallerStep && fix.kind != FixKind::EightBitCache);
    }

    void itRunsOnlyOnAppleSilicon()
    {
        QCOMPARE(obstacleOf(withGpus(underMlx(llama8b()), {card(24)})), Fault::NeedsAppleSilicon);
        QCOMPARE(obstacleOf(withGpus(underMlx(llama8b()), {})), Fault::NeedsAppleSilicon);
    }

    void itKnowsWhereCachesAndDraftsFail()
    {
        Scenario scenario = underMlx(tiny());
        scenario.cache = {CacheType::Q4_0, CacheType::Q4_0};
        QVERIFY(!obstacleOf(scenario) && plan(scenario).has(Caveat::MlxServerCannotQuantizeCache));
        QCOMPARE(withModel(scenario, windowed(), m_sizer).cache, CacheTypes());
        scenario.batch = 2;
        QCOMPARE(obstacleOf(scenario), Fault::MlxCannotBatch);
        scenario.sized = underMlx(windowed()).sized;
        QCOMPARE(obstacleOf(scenario), Fault::MlxCacheNotQuantizable);

        scenario = underMlx(qwen27b());
        scenario.draft = underMlx(tiny()).sized;
        QCOMPARE(obstacleOf(scenario), Fault::MlxCannotDraft);
        scenario.sized = underMlx(llama8b()).sized;
        QCOMPARE(plan(scenario).usage.total().draft, scenario.draft->file + Bytes(cacheOf(underMlx(tiny()))));
        QVERIFY(plan(scenario).has(Caveat::MlxDraftMayNotMatch));
        scenario.settings.set(common::draftTokens, 5);
        const Command command = commandFor(scenario.engine().traits().programs.front(), Outcome(scenario));
        QVERIFY(!std::ranges::search(command.words, std::array{"--num-draft-tokens", "5"}, std::equal_to()).empty());
    }

    void theServerLineBoundsWhatThePlanDoesNotCount()
    {
        Model model = *llama8b();
        model.name = "Llama";
        model.location = "owner/llama";
        Scenario scenario = underMlx(std::make_shared<const Model>(model), 16'384, "MLX4", 24);
        scenario.batch = 2;
        const Command command = commandOf("mlx_lm.server", scenario);
        QCOMPARE(commandLine(command, Shell::Posix),
                 "mlx_lm.server --model /path/to/Llama-MLX4 --decode-concurrency 2 --prompt-concurrency 1 "
                 "--prefill-step-size 2048 --prompt-cache-size 3");
        QCOMPARE(command.placeholders, std::vector<std::string>{"/path/to/Llama-MLX4"});
        QCOMPARE(commandOf("mlx_lm.server", underMlx(scenario.sized->model, 1, "BF16")).words[2], "owner/llama");
    }

    void lmStudioGetsItsLoadSettings()
    {
        Scenario gguf = scenarioOf(gptOss120b(), {card(24)}, "MXFP4_MOE");
        gguf.batch = 2;
        gguf.settings.set(llamacpp::cpuMoeLayers, 30);
        Command command = commandOf("LM Studio", gguf);
        QCOMPARE(commandLine(command, Shell::Posix), "");
        QCOMPARE(entered(command, "Context Length"), "16384");
        QCOMPARE(entered(command, "GPU Offload"), "max");
        QCOMPARE(entered(command, "Number of layers for which to force MoE weights onto CPU"), "30");
        QVERIFY(!lacks(command, "--tensor-split"));
        QVERIFY(lacks(commandOf("LM Studio", withGpus(gguf, {card(48), card(48)})), "--tensor-split"));

        Scenario scenario = underMlx(llama8b());
        scenario.cache = {CacheType::Q8_0, CacheType::Q8_0};
        scenario.settings.set(mlx::prefillStep, 512);
        command = commandOf("LM Studio", scenario);
        QCOMPARE(entered(command, "KV cache quantization bits"), "8");
        QVERIFY(lacks(command, "--prefill-step-size"));
    }
};

QTEST_APPLESS_MAIN(TestMlx)
#include "tst_mlx.moc"
