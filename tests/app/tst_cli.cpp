#include "core/base/fields.h"
#include "tests/support/appfixtures.h"

#include <QTest>
#include <nlohmann/json.hpp>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

QStringList words(const char* line)
{
    return QString(line).split(' ');
}

} // namespace

class TestCli : public QObject {
    Q_OBJECT

    Home m_home;

private Q_SLOTS:
    void estimateAnswersInWordsOrJson()
    {
        const QStringList arguments = words("estimate --model Llama-3.1-8B --gpu rtx-4060-ti-16gb --context 128k");
        const Json answer = m_home.json(arguments);
        QVERIFY(answer["weights_bytes"] == 4'912'898'304 && answer["kv_bytes"] == 17'179'869'184 &&
                answer["verdict"] == "too-big");
        const Finished summary = m_home.run("rigfit-cli", arguments);
        QCOMPARE(summary.status, 0);
        QVERIFY(summary.out.contains("TOO BIG") && summary.out.contains("Use a q8_0 KV cache"));
        QVERIFY(!QFileInfo::exists(m_home.path(".local")));
    }

    void comparePicksAndCreditsWhatWasMeasured()
    {
        const Json rows = m_home.json(words("compare --model qwen3.8-27b --gpu rtx-3060-12gb --gpu-layers auto"));
        QVERIFY(rows[0].contains("pick") && rows[0]["verdict"] == "fits" && !rows[3].contains("pick"));
        QStringList measured;
        for (const Json& row : rows) {
            if (row.contains("quality") && row["quality"]["author"] == "Jianqiao1")
                measured << QString::fromStdString(row["quant"]);
        }
        QVERIFY(measured.contains("UD-Q4_K_XL") && !measured.contains("Q4_K_M"));
        QVERIFY(
            m_home.run("rigfit-cli", words("compare --model gemma-4-31b --csv")).out.contains("Thireus, GGUF Tool"));
    }

    void estimateNamesTheCacheAndWhatItCosts()
    {
        const QStringList cache = words("estimate --cache-type-k q8_0 --cache-type-v q8_0 --model");
        QVERIFY(m_home.json(cache + words("gemma-4-31b"))["cache_quality"]["value"] == 0.108);
        QVERIFY(!m_home.json(cache + words("llama-3.1-8b")).contains("cache_quality"));
        QVERIFY(m_home.run("rigfit-cli", words("estimate --model deepseek-v4-flash --engine vllm --gpu h200-sxm-141gb"))
                    .out.contains("batch 1 · fp8 KV cache"));
    }

    void aCsvHasItsOwnLineEndsAndPathsAreInAnyScript()
    {
        const QString config = m_home.write("模型 Tiếng Việt/config.json", tinyConfig());
        const Finished csv = m_home.run("rigfit-cli", {"compare", "--model", config, "--csv", "--language", "zh_CN"});
        QVERIFY(csv.out.contains("模型 Tiếng Việt") && csv.out.endsWith("\r\n") && !csv.out.contains("\r\r"));
        const QString window = thisSystem == System::Windows ? "rigfit.com" : "rigfit";
        const Finished refused = m_home.run(window, {"--export", "没有/Việt.csv", "--language", "zh_CN"});
        QVERIFY(refused.status == 2 && refused.err.contains("没有") && refused.err.contains("Việt.csv"));
    }

    void aDamagedLibraryIsNamedWhenOneOfItsModelsIsNotFound()
    {
        const Home home;
        home.write(".local/share/rigfit/library.json", R"({"format": "rigfit-library",})");
        const Finished finished = home.run("rigfit-cli", words("estimate --model my-0123456789"));
        QVERIFY(finished.status == 2 && finished.err.contains("library.json"));
    }

    void theLibraryIsInRigfitHomeOrElseWhereTheSystemKeepsData()
    {
        const Home home;
        const QStringList save = words("calibrate --measured 30 --save");
        QCOMPARE(home.run("rigfit-cli", save, {{"RIGFIT_HOME", "携带"}}).status, 0);
        QVERIFY(!home.read("携带/library.json").isEmpty() && !QFileInfo::exists(home.path(".local")));
        if (thisSystem == System::Linux) { // elsewhere that would be the user's own
            QCOMPARE(home.run("rigfit-cli", save, {{"RIGFIT_HOME", ""}}).status, 0);
            QVERIFY(!home.read(".local/share/rigfit/library.json").isEmpty());
        }
    }

    void jsonIsTheSameInEveryLocale()
    {
        const QStringList arguments =
            words("estimate --quant 4.4bpw --overhead 1.2GB --headroom 2.5 --context 256K --json");
        // Only Linux takes its language from the environment.
        const QStringList option = thisSystem == System::Linux ? QStringList() : words("--language vi");
        const auto inVietnamese = [&](const QStringList& some) {
            return m_home.run("rigfit-cli", some + option, {{"LC_ALL", "vi_VN.UTF-8"}}).out;
        };
        QCOMPARE(inVietnamese(arguments), m_home.run("rigfit-cli", arguments).out);
        QVERIFY(inVietnamese({"estimate"}).contains("14,85 GiB"));
        QVERIFY(m_home.run("rigfit-cli", words("estimate --gpu x --language zh_CN")).err.contains("未知"));
    }

    void badInputNamesItsCause_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("nearest GPU") << "estimate --gpu rtx-4900" << "rtx-4090";
        QTest::newRow("a size that the GPU never had") << "estimate --gpu 3090:12GB" << "rtx-3090";
        QTest::newRow("nearest model") << "estimate --model lama-3.1-8b" << "llama-3.1-8b";
        QTest::newRow("memory option") << "estimate --gpu m3-10c:20GiB" << "m3-10c:24GiB";
        QTest::newRow("decimal comma") << "estimate --gpu l4 --gpu l4 --in-use 0,5GiB" << "0MiB,2GiB";
        QTest::newRow("more sizes than GPUs") << "estimate --in-use 1GiB,1GiB" << "each GPU";
        QTest::newRow("depth beyond the context") << "calibrate --measured 30 --depth 16K" << "--depth";
        QTest::newRow("bare size") << "estimate --in-use 2" << "512MiB";
        QTest::newRow("huge context") << "estimate --context 999999999999999999999999" << "--context";
        QTest::newRow("half a typed model") << "estimate --parameters 8B" << "--layers";
        QTest::newRow("wrong engine") << "estimate --engine vllm --quant Q4_K_M" << "cannot load";
        QTest::newRow("three-way split") << "estimate --engine vllm --gpu l4 --gpu l4 --gpu l4" << "does not divide";
        QTest::newRow("unsupported card") << "command --engine vllm --gpu p40" << "P40";
        QTest::newRow("no model runs") << "models --engine vllm --gpu none" << "needs a GPU";
        QTest::newRow("no quant runs") << "compare --gpu m3-10c --gpu m3-10c" << "whole machine";
        QTest::newRow("grouped digits") << "estimate --context 32.000" << "thousands";
        QTest::newRow("decimal comma") << "estimate --parameters 1,5B --layers 2 --kv-heads 2 --head-dim 64" << "1.5B";
        QTest::newRow("unknown option") << "estimate --colour" << "colour";
        QTest::newRow("unknown command") << "estimat" << "estimate";
    }

    void badInputNamesItsCause()
    {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const Finished finished = m_home.run("rigfit-cli", line.split(' '));
        QCOMPARE(finished.status, 2);
        QVERIFY2(finished.out.isEmpty() && finished.err.contains(cause), qPrintable(finished.err));
    }

    void eachRowsOptionsGiveThatRow_data()
    {
        QTest::addColumn<QString>("line");
        QTest::newRow("quants") << "compare --model gemma-4-26b-a4b --gpu rtx-5080 --context 32K --gpu-layers auto";
        QTest::newRow("quants of a typed model") << "compare --parameters 30B --layers 48 --kv-heads 4 --head-dim 128";
        QTest::newRow("rigs with offload")
            << "rigs --model gpt-oss-120b --min-speed 10 --in-use 1GiB --n-cpu-moe 3 --backend vulkan";
        QTest::newRow("rigs of any engine") << "rigs --model qwen3-32b --batch 8 --cache-type-k q8_0";
        QTest::newRow("upgrades") << "rigs --upgrade --model gpt-oss-120b --gpu rtx-3060-12gb --ram custom:32GiB:50";
        QTest::newRow("rigs under vLLM") << "rigs --model qwen3-32b --engine vllm --quant AWQ --batch 4";
        QTest::newRow("models") << "models --gpu rtx-3090 --context 32K --cache-type-k q8_0";
        QTest::newRow("models on three GPUs") << "models --gpu l4 --gpu l4 --gpu l4 --engine vllm";
        QTest::newRow("models under vLLM") << "models --gpu l4 --gpu l4 --gpu l4 --gpu l4 --engine vllm";
        const QString plan = testsFile("data/version1/plan.rigfit");
        QTest::newRow("models of a plan") << "models " + plan;
        QTest::newRow("rigs of a plan") << "rigs " + plan + " --pinned 1";
        QTest::newRow("pinned") << "compare " + plan + " --scenarios";
    }

    void eachRowsOptionsGiveThatRow()
    {
        QFETCH(QString, line);
        const Json rows = m_home.json(line.split(' '));
        QVERIFY2(rows.is_array() && !rows.empty(), rows.dump().c_str());
        for (std::size_t index = 0; index < rows.size(); index += 1 + rows.size() / 25) {
            Json row = rows[index];
            QStringList arguments{"estimate"};
            for (const Json& word : row["options"])
                arguments << QString::fromStdString(word);
            for (const char* added : {"options", "price", "parts", "upgrade", "watts", "pick", "quality", "shortfalls"})
                row.erase(added);
            for (const char* added : {"scores", "tier"})
                row["model"].erase(added);
            Json alone = m_home.json(arguments);
            for (const char* onlyAlone : {"fixes", "micro_batch", "capacity", "cache_quality"})
                alone.erase(onlyAlone);
            QVERIFY2(alone == row,
                     qPrintable(arguments.join(' ') + QString::fromStdString(Json::diff(alone, row).dump())));
        }
    }

    void rigsSayWhatBinds()
    {
        const Finished finished = m_home.run(
            "rigfit-cli",
            words(
                "rigs --model llama-3.1-70b --batch 4 --context 32K --min-speed 15 --device 3090 --engine llama.cpp --json"));
        QCOMPARE(finished.out.trimmed(), "[]");
        QVERIFY2(finished.err.contains("4 × GeForce RTX 3090") && finished.err.contains("layer split"),
                 qPrintable(finished.err));
    }

    void pricesAreTheUsersToOverrule()
    {
        const QString search = "rigs --model llama-3.3-70b --device 3090 --currency eur --usd-rate 0.5 ";
        const Json parts = m_home.json(
            words(qPrintable(search + "--part-price 3090=700 --part-price host:am4=100")))[0]["price"]["parts"];
        QVERIFY2(parts[0]["amount"] == 1400 && parts[1]["amount"] == 100 && !parts[0].contains("source"),
                 parts.dump().c_str());
        QVERIFY(parts[2]["kind"] == "ram" && parts[2]["amount"] == 0.5 * 32 * 6.53 && parts[2].contains("source"));
        for (const char* bad :
             {"--part-price 3090", "--part-price host:am9=1", "--part-price 3090=1.000", "--max-gpus 0"})
            QVERIFY2(m_home.run("rigfit-cli", words(qPrintable(search + bad))).status == 2, bad);
    }

    void usersTextStaysText()
    {
        const QString path = m_home.writeModelCalled("=1+1|<b>x");
        const QString csv = m_home.run("rigfit-cli", {"compare", "--model", path, "--csv", "--language", "vi"}).out;
        QVERIFY(csv.contains("\r\n'=1+1|<b>x,F32,") && csv.contains(",32.00,"));
        QVERIFY(m_home.run("rigfit-cli", {"compare", "--model", path, "--format", "markdown"})
                    .out.startsWith("\\=1+1\\|\\<b\\>x on"));
    }

    void theOptionsOfAMicroBatchGiveWhatItPromises()
    {
        const std::string use =
            "estimate --model gpt-oss-120b --gpu rtx-4090 --context 32K --prompt 30000 --answer 64 ";
        for (const char* placement : {"--gpu-layers auto", "--n-cpu-moe 25", "--engine ollama"}) {
            const QStringList options = words((use + placement).c_str());
            const Json before = m_home.json(options);
            const Json& offer = before.at("micro_batch");
            QStringList taken{"estimate"};
            for (const std::string& word : Fields(offer).texts("options"))
                taken << QString::fromStdString(word);
            const Json after = m_home.json(taken);
            QVERIFY2(before["fixes"].empty() && after["verdict"] == "fits" && !after.contains("micro_batch"),
                     placement);
            QVERIFY2(after["request"]["seconds"] == offer["seconds"] &&
                         after["speed"]["expected"] == offer["expected_tok_s"],
                     placement);
            QVERIFY2(m_home.run("rigfit-cli", options).out.contains("would shorten a request"), placement);
        }
        QVERIFY(!m_home.json(words("estimate")).contains("micro_batch"));
    }

    void calibrationIsKeptUntilCleared()
    {
        const Home home;
        const double usual = home.json(words("estimate"))["speed"]["expected"];
        QCOMPARE(home.json(words("calibrate --measured 30"))["speed"]["expected"].get<double>(), 30.0);
        QCOMPARE(home.json(words("estimate"))["speed"]["expected"].get<double>(), usual);
        home.json(words("calibrate --measured 30 --save"));
        QCOMPARE(home.json(words("estimate"))["speed"]["expected"].get<double>(), 30.0);
        QVERIFY(home.json(words("calibrate --measured 900"))["measurements"][0]["above_ceiling"] == true);
        home.json(words("calibrate --clear"));
        QCOMPARE(home.json(words("estimate"))["speed"]["expected"].get<double>(), usual);
    }

    void aPromptRowIsNeverTakenForDecoding()
    {
        const Home home;
        const Json usual = home.json(words("estimate"))["speed"];
        const auto add = [&](double speed, const char* options) {
            const QString report = home.write("pp.md", "| test | t/s |\n| pp512 | " + std::to_string(speed) + " |\n");
            return home.json(words("calibrate --save") << words(options) << "--bench" << report);
        };
        const double predicted = add(1, "--prompt 100")["prompt_measurements"][0]["predicted"];
        add(predicted * 0.8, "--prompt 200");
        const Json kept = home.json(words("calibrate"));
        QVERIFY(kept["measurements"].empty() && kept["prompt_measurements"].size() == 1);
        QVERIFY(kept["prompt_measurements"][0]["prompt"] == 512 && kept["prompt_measurements"][0]["depth"] == 0);
        QVERIFY(kept["speed"]["expected"] == usual["expected"]);
        QVERIFY(isNear(kept["speed"]["prompt"], 0.8 * usual["prompt"].get<double>(), 1e-3));
        QVERIFY(home.run("rigfit-cli", {"calibrate"}).out.contains("prompt of 512"));
        const Json library = parseJson(home.read(".local/share/rigfit/library.json").toStdString());
        QVERIFY(library["version"] == 1 && !library["measurements"][0].contains("tok_s"));
        QVERIFY(home.json(words("calibrate --clear"))["prompt_measurements"].empty());
    }

    void aRunThatIsNotUsedKeepsItsReason()
    {
        const Home home;
        const Json usual = home.json(words("estimate"))["speed"];
        const QString report = home.write("cpu.md", "| backend | test | t/s |\n| CPU | tg128 | 45.0 |\n");
        home.json({"calibrate", "--save", "--bench", report});
        home.json(words("calibrate --save --gpu-layers 10 --measured 12 --depth 500"));
        QVERIFY(home.json(words("estimate"))["speed"] == usual);
        QVERIFY(home.run("rigfit-cli", {"calibrate"}).out.contains("not used: another backend (CPU)"));
        QVERIFY(home.json(words("calibrate"))["measurements"][1]["context"] == 500);
        QVERIFY(home.run("rigfit-cli", words("compare --gpu-layers 10 --format csv")).out.contains("Calibrated"));
        home.json(words("calibrate --clear"));
        QVERIFY(!home.run("rigfit-cli", words("compare --gpu-layers 10")).out.contains("Calibrated"));
    }

    void eachGpuHasItsOwnMemoryInUse()
    {
        for (const char* engine : {"llama.cpp", "vllm"}) {
            const auto usable = [&](const char* sizes) {
                return m_home
                    .json({"estimate", "--engine", engine, "--gpu", "l4", "--gpu", "l4", "--in-use",
                           sizes})["devices"][1]["usable_bytes"]
                    .get<Count>();
            };
            QVERIFY2(usable("0MiB,8GiB") < usable("0") - gibibytes(6).count(), engine);
        }
        const Home home;
        home.json(words("calibrate --gpu l4 --gpu l4 --in-use 0MiB,22GiB --tensor-split 1,1 --measured 30 --save"));
        QVERIFY(home.json(words("calibrate --gpu l4 --gpu l4"))["measurements"][0]["not_used"]["reason"] ==
                "cannot-run");
    }

    void bothProgramsGiveHelpAndTheirVersion()
    {
        const Finished command = m_home.run("rigfit-cli", words("rigs --help"));
        const Finished window = m_home.run("rigfit", {"--help"});
        QVERIFY(command.status == 0 && command.out.contains("--min-speed") && command.out.contains("--gpu-layers"));
        QVERIFY(window.status == 0 && window.out.contains("--export") && window.out.contains("--gpu-layers"));
        QCOMPARE(m_home.run("rigfit", {"--version"}).out, "rigfit " RIGFIT_VERSION "\n");
    }

    void theOtherCommandsAnswer()
    {
        QCOMPARE(m_home.json(words("list ram")).size(), 23U);
        QVERIFY(m_home.run("rigfit-cli", words("list gpus")).out.contains("m4-max-40c:128GiB"));
        QVERIFY(m_home.run("rigfit-cli", words("command --batch 2")).out.contains(" -c 16384 -np 2 "));
        const QString log = m_home.write("log", "llama_kv_cache: CUDA0 KV buffer size = 1024.00 MiB");
        QVERIFY(m_home.json({"read-log", log})["kv_bytes"] == 1 << 30);
        QVERIFY(m_home.run("rigfit-cli", {"read-log", log, "--context", "16K"}).out.contains("100.0"));
        QVERIFY(m_home.json({"catalogue-entry", m_home.write("c/config.json", tinyConfig()), "--name",
                             "Tiny"})["layer_count"] == 4);
    }

    void lmStudioGetsLoadSettingsUnderBothEngines()
    {
        QVERIFY(m_home.run("rigfit-cli", words("command --for lm-studio --batch 2"))
                    .out.startsWith("Context Length: 16384\n"));
        const Json answer = m_home.json(words("command --for lm-studio --engine mlx --gpu m4-max-40c"));
        QVERIFY(answer["load_settings"]["KV Cache Quantization"] == "off");
    }

    void eachFixsOptionsFit()
    {
        for (const char* line : {"estimate --context 128K --flash-attn off",
                                 "estimate --model qwen3.6-35b-a3b --gpu-layers 38 --context 64K",
                                 "estimate --engine vllm --quant AWQ --context 2K --batch 16 --max-num-seqs 2"}) {
            const Json fixes = m_home.json(words(line))["fixes"];
            QVERIFY2(!fixes.empty(), line);
            for (const Json& fix : fixes) {
                QStringList arguments{"estimate"};
                for (const Json& word : fix["options"])
                    arguments << QString::fromStdString(word);
                QVERIFY2(m_home.json(arguments)["verdict"] == "fits", qPrintable(arguments.join(' ')));
            }
        }
    }

    void aCapacityIsBinaryHoweverItIsSpelt()
    {
        const Json answer = m_home.json(words("estimate --ram ddr5-5600-2ch:64GB --gpu custom:16GB:500"));
        QVERIFY(answer["host"]["usable_bytes"] == gibibytes(60).count() &&
                answer["devices"][0]["usable_bytes"] == gibibytes(16).count());
    }

    void aStoredPlanThatCannotRunOpensAndSaysWhy()
    {
        const QString path =
            m_home.write("old.rigfit", R"({"format": "rigfit-plan", "version": 1, "scenario": {"model": "qwen3-8b",
            "quant": "BF16", "engine": "vLLM", "context": 8192, "batch": 1, "rig": {"gpus": [{"id": "p40"}]}}})");
        const Finished finished = m_home.run("rigfit-cli", {"estimate", path});
        QVERIFY(finished.status == 0 && finished.out.contains("CANNOT RUN: vLLM does not run on Tesla P40") &&
                !finished.out.contains("tok/s"));
        QCOMPARE(m_home.run("rigfit-cli", {"command", path}).status, 2);
        QCOMPARE(m_home.run("rigfit", {path, "--export", "old.md"}).status, 0);
    }

    void vllmIsGivenTheChatRepository()
    {
        QVERIFY(
            m_home.run("rigfit-cli", words("command --engine vllm")).out.contains("meta-llama/Llama-3.1-8B-Instruct"));
        QVERIFY(m_home.run("rigfit-cli", words("command --engine vllm --model qwen2.5-14b --context 64K"))
                    .out.contains("yarn"));
    }
};

QTEST_GUILESS_MAIN(TestCli)
#include "tst_cli.moc"
