#include "core/engines/llamacpp/tensorpattern.h"
#include "core/plan/pastedcommand.h"
#include "tests/support/fixtures.h"

#include <QTest>

#include <random>
#include <regex>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

using Words = std::vector<std::string>;

struct Read {
    Scenario scenario;
    CommandFiles files;
    std::vector<Note> notes;

    bool has(Caveat caveat) const { return std::ranges::count(notes, caveat, &Note::code) > 0; }

    Words notUnderstood() const
    {
        Words flags;
        for (const Note& note : notes) {
            if (note.code == Caveat::FlagNotUnderstood)
                flags.push_back(std::get<std::string>(note.values.front()));
        }
        return flags;
    }
};

Read read(const std::string& text, const ModelPtr& model = llama8b(), const std::vector<Gpu>& gpus = {card(24)})
{
    PastedCommand pasted(text);
    const EngineModel& engine = pasted.engine();
    Scenario scenario{.sized = sizeModel(model, engine, defaultQuant(*model, engine)), .rig = {.gpus = gpus}};
    pasted.applyTo(scenario);
    pasted.settle(scenario);
    return {scenario, pasted.files(), pasted.notes()};
}

} // namespace

class TestReading : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsTheCommand_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("model");
        const auto row = [](const char* name, const char* text, const char* model = "a.gguf") {
            QTest::newRow(name) << QString(text) << QString(model);
        };
        row("prompt", "me@box:~/llama.cpp$ ./build/bin/llama-server -m a.gguf -c 8192 -np 2");
        row("root's prompt", "# llama-server -m a.gguf -c 8192 -np 2");
        row("bash", "llama-server \\\n  -m 'my a.gguf' \\ \r\n  -c 8192 # both\n  -np 2 2>&1 | tee log", "my a.gguf");
        row("lost line breaks", R"(llama-server \ -m a.gguf \ --ctx_size=8192 \ -np 2 &)");
        row("PowerShell",
            "PS C:\\> $env:LLAMA_ARG_N_PARALLEL = \"2\"\n& 'C:\\a b\\Llama-Server.exe' `\n -m 'D:\\it''s' `\n -c 8192",
            "D:\\it's");
        row("cmd", "set LLAMA_ARG_CTX_SIZE=8192\r\nC:\\x>llama-server.exe ^\r\n -m D:\\O'Neil\\a.gguf ^\r\n -np 2",
            "D:\\O'Neil\\a.gguf");
        row("Windows path", ".\\llama-server -m models\\a.gguf -c 8192 -np 2", "models\\a.gguf");
        row("forum", "Here's mine:\n```sh\nllama-server –model “a b.gguf”\u00a0—ctx-size 8192 -np ‘2’\n```",
            "a b.gguf");
        row("code span", "`llama-server -m a.gguf -c 8192 -np 2`");
        row("docker", "docker run --name llama-server -e LLAMA_ARG_CTX_SIZE=8192 -v m:/m -p 80:80 "
                      "ghcr.io/ggml-org/llama.cpp:server-cuda -m a.gguf -np 2");
        row("script", "#!/bin/sh\n# llama-server -m old.gguf\npkill llama-server; export LLAMA_ARG_CTX_SIZE=1\n"
                      "nohup llama-server -m a.gguf -c 4 -c 8192 -np 2 -t $(nproc --all) > log");
        row("nothing is expanded", "llama-server -m \"$HOME/`id`~*.gguf\" -c 8192 -np 2", "$HOME/`id`~*.gguf");
    }

    void findsTheCommand()
    {
        QFETCH(QString, text);
        QFETCH(QString, model);
        const Read result = read(text.toStdString());
        QCOMPARE(QString::fromStdString(result.files.model.name), model);
        QCOMPARE(result.scenario.context.count(), 4096);
        QCOMPARE(result.scenario.batch, 2);
        QVERIFY(result.notes.empty());
    }

    void badTextIsRefused()
    {
        for (const char* text : {"", "ls -l", "echo llama-server -m a"})
            QVERIFY(failsWith(Fault::NotACommand, [&] { read(text); }));
        QVERIFY(failsWith(Fault::QuoteNotClosed, [] { read("llama-server -m \"a"); }));
        QVERIFY(failsWith(Fault::CommandTooLong, [] { read("llama-server -m " + std::string(70'000, 'a')); }));
        QVERIFY(failsWith(Fault::NotANumber, [] { read("llama-server -m a -c many"); }));
        QVERIFY(failsWith(Fault::OutOfRange, [] { read("llama-server -m a -np 1e30"); }));
        QVERIFY(failsWith(Fault::TooFewGpus, [] { read("vllm serve a -tp 2"); }));
    }

    void namesOnlyWhatBearsOnMemory()
    {
        const Read llama = read("HF_TOKEN=x GGML_CUDA_ENABLE_UNIFIED_MEMORY=1 llama-server -m a --temp 0.6 --port 80 "
                                "--jinja -n -1 -nkvo --rpc b:1 --new-key=secret -c $CTX -sm row -ctk turbo3 $MORE");
        QCOMPARE(llama.notUnderstood(), (Words{"GGML_CUDA_ENABLE_UNIFIED_MEMORY", "-nkvo", "--rpc", "--new-key",
                                               "-c $CTX", "-sm row", "-ctk turbo3", "$MORE"}));
        const Read served = read("vllm serve --trust-remote-code a/b --api-key k --enforce-eager --cpu-offload-gb 4");
        QCOMPARE(served.notUnderstood(), (Words{"--enforce-eager", "--cpu-offload-gb 4"}));
        QCOMPARE(served.files.model.name, "a/b");
    }

    void llamaServerHasItsOwnDefaults()
    {
        const Read bare = read("llama-server -m a -c 32768");
        QVERIFY(bare.scenario.batch == 4 && bare.scenario.isOn(llamacpp::unifiedCache));
        QVERIFY(bare.scenario.isOn(llamacpp::automaticPlacement) && bare.has(Caveat::SlotsShareCache));
        QCOMPARE(plan(bare.scenario).usage.total().kv, gibibytes(4));

        for (const char* line : {"llama-server -m a -np 1 -c 0", "llama-server -m a -np 1 --fit off"})
            QCOMPARE(read(line, llama8b(), {card(12)}).scenario.context, llama8b()->trainedContext);
        const Read fitted = read("llama-server -m a -np 1", llama8b(), {card(12)});
        const Memory gpu = plan(fitted.scenario).usage.gpus.front();
        QVERIFY(fitted.has(Caveat::ContextLeftToEngine) && isNear(inGib(gpu.usable - gpu.used()), 1.02, 0.02));
        QCOMPARE(read("llama-server -m a -np 1", llama70b()).scenario.context, Tokens(4096));

        for (const char* flags : {"-ngl 99", "-ncmoe 2", "-fit off", "-ts 1,1"})
            QVERIFY(!read(std::string("llama-server -m a ") + flags).scenario.isOn(llamacpp::automaticPlacement));
        QCOMPARE(read("llama-server -m a -ub 4096").scenario.count(llamacpp::microBatch), 2048);
    }

    void vllmHasItsOwnDefaults()
    {
        const Scenario small =
            read("python3 -m vllm.entrypoints.openai.api_server --model a", llama8b(), {card(24), card(24)}).scenario;
        QCOMPARE(small.context, llama8b()->trainedContext);
        QVERIFY(small.count(vllm::tensorParallel) == 1 && small.count(vllm::maxSequences) == 256);
        const Scenario large =
            read("docker run vllm/vllm-openai:latest a --max-model-len 32k", llama8b(), {card(80)}).scenario;
        QVERIFY(large.context == Tokens(32'000) && large.count(vllm::maxSequences) == 1024 &&
                large.count(vllm::microBatch) == 8192);
        Scenario fitted = read("vllm serve a --max-model-len auto").scenario;
        QVERIFY(plan(fitted).runs());
        fitted.context = fitted.context + Tokens(1);
        QVERIFY(!plan(fitted).runs());
    }

    void usesTheVisibleGpus()
    {
        const std::vector gpus{card(8), card(24)};
        for (const char* line :
             {"CUDA_VISIBLE_DEVICES=1 llama-server -m a", "llama-server -m a -dev CUDA1",
              "llama-server -m a -sm none -mg 1", "docker run --gpus '\"device=1\"' vllm/vllm-openai a"}) {
            const Read result = read(line, llama8b(), gpus);
            QVERIFY2(result.scenario.rig.gpus == std::vector{gpus[1]} && result.has(Caveat::GpusLeftOut), line);
        }
        QCOMPARE(read("CUDA_VISIBLE_DEVICES=3 llama-server -m a").scenario.rig.gpus.size(), 1U);
        QCOMPARE(read("CUDA_VISIBLE_DEVICES=0,1 llama-server -m a").notUnderstood(), Words{"CUDA_VISIBLE_DEVICES 0,1"});
    }

    void understandsExpertPatterns_data()
    {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<int>("layers");
        QTest::addColumn<bool>("isExact");
        QTest::addColumn<bool>("isUnderstood");
        QTest::newRow("all") << R"(-ot ".ffn_.*_exps.=CPU")" << 36 << true << true;
        QTest::newRow("short") << "-ot exps=CPU" << 36 << true << true;
        QTest::newRow("switch") << "--cpu-moe" << 36 << true << true;
        QTest::newRow("first") << R"(-ot 'blk\.([0-9]|1[0-4])\.ffn_(up|down|gate)_exps\.weight=CPU')" << 15 << true
                               << true;
        QTest::newRow("last") << R"(-ot "\.(6|7|8|9|[0-9][0-9])\.ffn_(gate|up|down)_exps.=CPU")" << 30 << false << true;
        QTest::newRow("two matrices") << R"(-ot ".ffn_(up|down)_exps.=CPU")" << 24 << false << true;
        QTest::newRow("first rule wins") << R"(-ot 'blk\.3\d\.=CUDA0' -ot exps=CPU)" << 30 << true << true;
        QTest::newRow("attention") << "-ot exps=CPU,attn_q=CPU" << 36 << true << false;
        QTest::newRow("repeated group") << "-ot '(.*)*x=CPU'" << 0 << true << false;
    }

    void understandsExpertPatterns()
    {
        QFETCH(QString, flags);
        const Read result = read("llama-server -m a -ngl 99 " + flags.toStdString(), gptOss120b());
        QTEST(static_cast<int>(result.scenario.count(llamacpp::cpuMoeLayers)), "layers");
        QTEST(!result.has(Caveat::ExpertsAsFirstLayers), "isExact");
        QTEST(result.notUnderstood().empty(), "isUnderstood");
    }

    void patternsMatchAsRegularExpressionsDo()
    {
        const Words parts{"blk", "\\.", ".", ".*",     "1",    "\\d+", "[0-3]", "[^2]",      "\\d{2}",
                          "_",   "ffn", "|", "(up|1)", "\\w*", "$",    "(^b)?", "[1-9]{1,}", "(?:2|(3|n_))?"};
        std::mt19937 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp): the same patterns each time
        for (int round = 0; round < 1000; ++round) {
            std::string pattern;
            for (auto count = random() % 5; count > 0; --count)
                pattern += parts[random() % parts.size()];
            const std::string name = "blk." + std::to_string(random() % 40) + ".ffn_up_exps.weight";
            QVERIFY2(llamacpp::findsPattern(pattern, name) == std::regex_search(name, std::regex(pattern)),
                     pattern.c_str());
        }
    }
};

QTEST_APPLESS_MAIN(TestReading)
#include "tst_reading.moc"
