#include "core/plan/shellquoting.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

class TestLaunch : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theServerCommandGivesExactlyThePlan()
    {
        Scenario scenario = scenarioOf(gptOss120b(), {card(24), card(24)}, "MXFP4_MOE");
        scenario.batch = 4;
        scenario.keyCache = scenario.valueCache = CacheType::Q8_0;
        scenario.placement = {.cpuMoeLayers = 14, .split = {25, 12}};
        const Outcome outcome(scenario);
        QCOMPARE(
            commandLine(commandFor(Program::LlamaServer, outcome), Shell::Posix),
            "llama-server -m Test-MXFP4_MOE.gguf -c 32768 -np 4 -ngl all --n-cpu-moe 14 -ts 25,12 -ctk q8_0 -ctv q8_0 -fa on --fit off");
        QCOMPARE(
            commandLine(commandFor(Program::LlamaBench, outcome), Shell::Posix),
            "llama-bench -m Test-MXFP4_MOE.gguf -ngl 999 --n-cpu-moe 14 -ts 25/12 -ctk q8_0 -ctv q8_0 -fa 1 -p 0 -n 128 -d 0,8064");
        const Command ollama = commandFor(Program::Ollama, outcome);
        QCOMPARE(ollama.unsupported, (std::vector<std::string>{"--n-cpu-moe", "--tensor-split"}));
        QVERIFY(commandLine(ollama, Shell::PowerShell)
                    .starts_with("$env:OLLAMA_CONTEXT_LENGTH='8192'; $env:OLLAMA_NUM_PARALLEL='4'; "));
        QCOMPARE(
            commandLine(
                commandFor(Program::Vllm, Outcome(scenarioOf(llama70b(), {card(48), card(48)}, "AWQ", Engine::Vllm))),
                Shell::Posix),
            "vllm serve Test-AWQ --max-model-len 8192 --max-num-seqs 32 --max-num-batched-tokens 2048 --gpu-memory-utilization 0.92 --tensor-parallel-size 2");
    }

    void wordsAreQuotedForTheShell()
    {
        const Command command{.words = {"run", "it's $x 100%", "3,1", "C:\\a b\\"}};
        QCOMPARE(commandLine(command, Shell::Posix), "run 'it'\\''s $x 100%' 3,1 'C:'\\\\'a b'\\\\''");
        QCOMPARE(commandLine(command, Shell::PowerShell), "run 'it''s $x 100%' '3,1' 'C:\\a b\\'");
        QCOMPARE(commandLine(command, Shell::Cmd), "run \"it's $x 100\"^%\"\" \"3,1\" \"C:\\a b\\\\\"");
    }
};

QTEST_APPLESS_MAIN(TestLaunch)
#include "tst_launch.moc"
