#include "core/plan/shellquoting.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

QString lineOf(const Scenario& scenario)
{
    return QString::fromStdString(
        commandLine(commandFor(scenario.engine().traits().programs.front(), Outcome(scenario)), Shell::Posix));
}

} // namespace

class TestLaunch : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theServerCommandGivesExactlyThePlan()
    {
        Scenario scenario = scenarioOf(gptOss120b(), {card(24), card(24)}, "MXFP4_MOE");
        scenario.batch = 4;
        scenario.cache.keys = scenario.cache.values = CacheType::Q8_0;
        llamacpp::setPlacement(scenario.settings, {.cpuMoeLayers = 14, .split = {25, 12}});
        const Outcome outcome(scenario);
        QCOMPARE(
            commandLine(commandFor(programNamed("llama-server"), outcome), Shell::Posix),
            "llama-server -m Test-MXFP4_MOE.gguf -c 32768 -np 4 -ngl all --n-cpu-moe 14 -ts 25,12 -ctk q8_0 -ctv q8_0 -fa on --cache-ram 8192 --ctx-checkpoints 2 --fit off");
        QCOMPARE(
            commandLine(commandFor(programNamed("llama-bench"), outcome), Shell::Posix),
            "llama-bench -m Test-MXFP4_MOE.gguf -ngl 999 --n-cpu-moe 14 -ts 25/12 -ctk q8_0 -ctv q8_0 -fa 1 -p 2048 -n 128 -d 0,5632 -r 3");
        const Command ollama = commandFor(programNamed("Ollama"), outcome);
        QCOMPARE(ollama.unsupported, (std::vector<std::string>{"--n-cpu-moe", "--tensor-split"}));
        QVERIFY(commandLine(ollama, Shell::PowerShell)
                    .starts_with("$env:OLLAMA_CONTEXT_LENGTH='8192'; $env:OLLAMA_NUM_PARALLEL='4'; "));
        QCOMPARE(
            commandLine(commandFor(programNamed("vLLM"),
                                   Outcome(scenarioOf(llama70b(), {card(48), card(48)}, "AWQ", Engine::Vllm))),
                        Shell::Posix),
            "vllm serve /path/to/Test-AWQ --max-model-len 8192 --max-num-seqs 32 --max-num-batched-tokens 2048 --gpu-memory-utilization 0.92 --tensor-parallel-size 2");
    }

    void wordsAreQuotedForTheShell()
    {
        const Command command{.words = {"run", "it's $x 100%", "3,1", "C:\\a b\\"}};
        QCOMPARE(commandLine(command, Shell::Posix), "run 'it'\\''s $x 100%' 3,1 'C:'\\\\'a b'\\\\''");
        QCOMPARE(commandLine(command, Shell::PowerShell), "run 'it''s $x 100%' '3,1' 'C:\\a b\\'");
        QCOMPARE(commandLine(command, Shell::Cmd), "run \"it's $x 100\"^%\"\" \"3,1\" \"C:\\a b\\\\\"");
    }

    void unlikeCardsKeepTheirOrder()
    {
        QVERIFY(lineOf(scenarioOf(llama8b(), {card(12), card(24)})).startsWith("CUDA_DEVICE_ORDER=PCI_BUS_ID "));
        QVERIFY(lineOf(scenarioOf(llama8b(), {card(12), card(12)})).startsWith("llama-server "));
    }

    void thePromptCacheGetsOnlySpareRam()
    {
        Scenario scenario = scenarioOf(llama8b());
        scenario.rig.ram.size = gibibytes(8);
        QVERIFY(lineOf(scenario).contains(" --cache-ram 3072 "));
        scenario.context = Tokens(32'768); // one saved prompt would be 4 GiB
        QVERIFY(lineOf(scenario).contains(" --cache-ram 0 "));
    }

    void withNoGpuNothingIsOffloaded()
    {
        Scenario scenario = scenarioOf(llama8b(), {});
        scenario.projector = VisionTower{mebibytes(800)};
        scenario.draft = scenario.sized;
        QVERIFY(lineOf(scenario).contains("--no-mmproj-offload") && lineOf(scenario).contains("-devd none"));
    }

    void aLongerContextGetsYarn()
    {
        const auto line = [](const char* changes, const EngineModel& engine) {
            Scenario scenario = scenarioOf(modelOf(tinyConfig(changes)), {card(24)}, "BF16", engine);
            scenario.context = Tokens(32'768);
            return lineOf(scenario);
        };
        QVERIFY(
            line("", Engine::LlamaCpp)
                .contains(
                    "--rope-scaling yarn --rope-scale 4 --yarn-orig-ctx 8192 --override-kv 'llama.context_length=int:32768'"));
        QVERIFY(line(R"("rope_scaling": {"type": "yarn", "factor": 2, "original_max_position_embeddings": 4096})",
                     Engine::LlamaCpp)
                    .contains("--rope-scale 8 --yarn-orig-ctx 4096"));
        const QString overrides =
            R"({"rope_parameters":{"factor":4.0,"original_max_position_embeddings":8192,"rope_theta":500.0,"rope_type":"yarn"}})";
        QVERIFY(line(R"("rope_theta": 500)", Engine::Vllm).contains(overrides));
    }

    void vllmIsGivenATypeThatTheCardHas()
    {
        QVERIFY(lineOf(scenarioOf(llama8b(), {cardOf(Vendor::Nvidia, "Turing")}, "BF16", Engine::Vllm))
                    .contains("--dtype float16"));
        QVERIFY(failsWith(Fault::DeviceNotSupported,
                          [] { lineOf(scenarioOf(llama8b(), {mac(64)}, "BF16", Engine::Vllm)); }));
    }
};

QTEST_APPLESS_MAIN(TestLaunch)
#include "tst_launch.moc"
