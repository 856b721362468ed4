#include "app/common/tables/tables.h"
#include "app/common/tables/tabletext.h"
#include "app/common/wording/appfault.h"
#include "app/common/wording/comparison.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/language.h"
#include "app/common/wording/problems.h"
#include "app/common/wording/sentences.h"
#include "app/common/wording/typedinput.h"
#include "app/hub/hubfault.h"
#include "core/plan/curves.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

class TestWording : public QObject {
    Q_OBJECT

    Translator m_translator;

private Q_SLOTS:
    void init() { m_translator.use(Language::English); }

    void numbersFollowTheLanguage()
    {
        QCOMPARE(Format().size(Bytes(4'912'898'304)), "4.58 GiB");
        QCOMPARE(Format{SizeUnit::GB}.size(Bytes(4'912'898'304)), "4.91 GB");
        QCOMPARE(typedNumber("1,500"), 1500.0);
        m_translator.use(Language::Vietnamese);
        QCOMPARE(Format().size(Bytes(4'912'898'304)), "4,58 GiB");
        QCOMPARE(Format::tokens(Tokens(93'440)), "93.440");
        QCOMPARE(typedNumber("25.000.000"), 25e6);
        QCOMPARE(typedNumber("0.925"), 0.925);
    }

    void aSpeedSaysWhenPartOfTheBatchWaits()
    {
        Scenario scenario = scenarioOf(llama8b(), {card(24)}, "BF16", Engine::Vllm);
        QVERIFY(!speedSentence(Outcome(scenario)).contains("waiting"));
        scenario.batch = 16;
        QCOMPARE(plan(scenario).verdict(), Verdict::Tight);
        const Count running = Outcome(scenario).service().running;
        QVERIFY(speedSentence(Outcome(scenario))
                    .contains(QString("Of 16 requests, %1 running and %2 waiting.").arg(running).arg(16 - running)));
    }

    void eitherDecimalMarkGivesTheSameNumber()
    {
        for (const Language language : languageCodes.values()) {
            m_translator.use(language);
            for (const char* text : {"1.5", "1,5", "１．５"})
                QCOMPARE(typedNumber(text), 1.5);
            for (const char* text : {"1536", "1,536", "1.536", "1,5K", "1.5 k"})
                QCOMPARE(typedTokens(text), 1536.0);
            QCOMPARE(typedNumber(Format::plain(1234.125)), 1234.125);
        }
    }

    void pluralsAgree()
    {
        Scenario scenario = scenarioOf(llama8b());
        scenario.settings.set(llamacpp::gpuLayers, 32);
        QCOMPARE(offloadName(Outcome(scenario)), "1 layer in RAM");
        scenario.settings.set(llamacpp::gpuLayers, 31);
        QCOMPARE(offloadName(Outcome(scenario)), "2 layers in RAM");
    }

    void everyFaultIsTranslated()
    {
        std::vector<std::error_code> codes;
        for (const std::error_code last : {make_error_code(Fault::BenchOfOtherModel),
                                           make_error_code(AppFault::Cancelled), make_error_code(HubFault::NoModel)}) {
            for (int code = 0; code <= last.value(); ++code)
                codes.emplace_back(code, last.category());
        }
        for (const std::error_code code : codes) {
            QSet<QString> sentences;
            for (const Language language : languageCodes.values()) {
                m_translator.use(language);
                sentences << describe(Error(code));
            }
            QCOMPARE(sentences.size(), 3);
        }
    }

    void anInputIsNamedAsItsOption()
    {
        const auto error = errorOf([] { typedModel({8'000'000'000, 0, 32, 0, 128}); });
        QVERIFY(error && describe(*error).startsWith("--kv-heads is out of range"));
    }

    void aUsersPercentSignStaysAsItIs()
    {
        QCOMPARE(describe(Error(Fault::UnknownName, {"--gpu", "%3", "a"}, "%2.json")),
                 "%2.json: --gpu: “%3” is unknown. The nearest are: a.");
    }

    void theVerdictNamesTheDeviceAndTheRam()
    {
        Scenario scenario = scenarioOf(llama70b(), {card(48), card(8)});
        scenario.settings.set(llamacpp::tensorSplit, SettingValue{1, 1});
        QVERIFY(verdictSentence(Outcome(scenario), {}).startsWith("GPU 1 (card-8-1000) overflows"));
        llamacpp::setPlacement(scenario.settings, {.gpuLayers = 10});
        QVERIFY(verdictSentence(Outcome(scenario), {}).endsWith("This assumes 64 GiB RAM at 89.6 GB/s."));
    }

    void scenariosSideBySideAreNamedByAllThatDiffers()
    {
        const Scenario usual = scenarioOf(llama70b());
        std::vector<Scenario> scenarios(5, usual);
        scenarios[1].rig.backend = Backend::Vulkan;
        scenarios[2].settings.set(common::headroom, 10);
        scenarios[3].settings.set(llamacpp::flashAttention, 0);
        scenarios[4].draft = scenarioOf(llama8b()).sized;
        const std::vector<Outcome> outcomes(scenarios.begin(), scenarios.end());
        QCOMPARE(distinctNames(outcomes, {}).mid(0, 4),
                 QStringList({"llama.cpp", "llama.cpp (Vulkan)", "llama.cpp · 10% headroom",
                              "llama.cpp · no flash attention"}));
        QVERIFY(distinctNames(outcomes, {}).back().contains("Draft model"));
        const QString table = toPlainText(comparisonTable(outcomes, {}, {}));
        QVERIFY(table.contains("(Vulkan)") && table.contains("10% headroom") && table.contains("no flash attention"));
    }

    void placementsAndSizesTellScenariosApart()
    {
        std::vector<Scenario> scenarios(4, scenarioOf(gptOss120b(), {card(24)}, "MXFP4_MOE"));
        llamacpp::setPlacement(scenarios[0].settings, {.gpuLayers = 30, .cpuMoeLayers = 20});
        llamacpp::setPlacement(scenarios[1].settings, {.gpuLayers = 30, .cpuMoeLayers = 29});
        scenarios[2].settings.set(llamacpp::automaticPlacement, 1);
        scenarios[3].settings.set(common::overhead, gigabytes(2).real());
        const QStringList names =
            distinctNames(std::vector<Outcome>(scenarios.begin(), scenarios.end()), {SizeUnit::GB});
        QCOMPARE(names[0], "7 layers in RAM, and experts of 20 in all");
        QCOMPARE(names[1], "7 layers in RAM, and experts of 29 in all");
        QVERIFY(names[2].endsWith("Automatic placement"));
        QCOMPARE(names[3], "Overhead: 2.00 GB");
    }

    void theRamIsInTheTitleUnlessItDiffers()
    {
        Scenario scenario = scenarioOf(llama70b());
        std::vector<Outcome> outcomes{Outcome(scenario)};
        scenario.settings.set(llamacpp::gpuLayers, 40);
        outcomes.emplace_back(scenario);
        QVERIFY(sharedSettings(outcomes).endsWith("64 GiB RAM at 89.6 GB/s"));
        QCOMPARE(otherDifferences(outcomes, {}), QStringList({"", ""}));
        scenario.rig.ram.bandwidth = 51.2;
        outcomes.emplace_back(scenario);
        QVERIFY(!sharedSettings(outcomes).contains("RAM"));
        QCOMPARE(distinctNames(outcomes, {}).back(), "41 layers in RAM · 64 GiB RAM at 51.2 GB/s");
        outcomes.back() = Outcome(withGpus(scenario, {}));
        QVERIFY(!sharedSettings(outcomes).contains("RAM"));
    }

    void theSpeedTablePlacesEachRowItself()
    {
        Scenario scenario = scenarioOf(llama70b());
        scenario.settings.set(llamacpp::automaticPlacement, 1);
        const Outcome outcome(scenario);
        const std::vector<Outcome> rows = outcomesByContext(outcome);
        QCOMPARE(speedTable(outcome).rows.size(), rows.size());
        QVERIFY(rows.back().plan.runs() && rows.back().plan.layout.gpuLayers < rows.front().plan.layout.gpuLayers);
        for (const Outcome& row : rows)
            QCOMPARE(row.plan.speed.expected, planAt(outcome, row.scenario.context).speed.expected);
    }

    void spreadsheetsGetTextAsTextAndNumbersAsNumbers()
    {
        m_translator.use(Language::Vietnamese);
        const Table table{.columns = {{"名", ColumnKind::Text}, {"x"}},
                          .rows = {{{"=1+1"}, Cell::of(-1234.5, 1)},
                                   {{" @a,\"b\"\n"}, {.text = "32K", .number = 32'768, .mark = "*"}}}};
        QCOMPARE(toCsv(table), "\xEF\xBB\xBF名,x\r\n'=1+1,-1234.5\r\n\"' @a,\"\"b\"\" \",32768\r\n");
        QCOMPARE(markdownEscaped("_a_ Q4_K_M a|b <i>"), "\\_a\\_ Q4_K_M a\\|b \\<i\\>");
    }
};

QTEST_GUILESS_MAIN(TestWording)
#include "tst_wording.moc"
