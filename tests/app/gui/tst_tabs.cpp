#include "app/gui/application.h"
#include "app/gui/widgets/numberfield.h"
#include "core/engine/request.h"
#include "tests/support/desk.h"
#include "tests/support/fakehub.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

class TestTabs : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { prepareApplication(); }

    void quantsAreTickedSortedAndUsed()
    {
        const Home home;
        Desk desk(home);
        desk.placeByHand();
        desk.pick("model", "gemma 4 26b");
        desk.type("contextBox", "32K");
        desk.openTab(Tab::Quants);
        auto* view = desk.find<TableView>("quants");
        const QAbstractItemModelTester tester(view->model());
        QCOMPARE(desk.figure("quants-memory").bars.size(), 8U);
        QVERIFY(desk.label("qualityNotes").contains("only Llama 3 8B's ranking") &&
                desk.label("qualityNotes").contains("56.5%"));
        QVERIFY(!desk.number("quants", desk.selectRow("quants", "MXFP4_MOE"), "KLD"));
        QTest::keyClick(view, Qt::Key_Space);
        QCOMPARE(desk.figure("quants-memory").bars.size(), 9U);

        view->setCurrentIndex(view->model()->index(0, 2));
        QTest::keyClick(view, Qt::Key_F3);
        QCOMPARE(view->model()->index(0, 0).data().toString(), "IQ1_S");
        desk.activateRow("quants", "Q3_K_M");
        QVERIFY(desk.scenario().quant().name == "Q3_K_M" && desk.label("verdict") == "Fits");
        view->copy();
        QVERIFY(QApplication::clipboard()->text().split('\n')[1].startsWith(
            "Gemma 4 26B-A4B\tIQ1_S\tGeForce RTX 4060 Ti 16 GB\t"));
        desk.click("useRecommendation");
        QVERIFY(desk.scenario().quant().name == "Q4_K_M" && desk.label("verdict") == "Fits with RAM");
    }

    void aSortStartsWithTheBestAndKeepsItsColumn()
    {
        const Home home;
        Desk desk(home);
        desk.pick("model", "gemma 4 26b");
        desk.openTab(Tab::Quants);
        auto* view = desk.find<TableView>("quants");
        const auto sectionOf = [&](const QString& title) {
            int section = 0;
            while (!view->model()->headerData(section, Qt::Horizontal).toString().startsWith(title))
                ++section;
            return section;
        };
        const auto valuesOf = [&](const QString& title) {
            std::vector<double> values;
            values.reserve(view->model()->rowCount());
            for (int row = 0; row < view->model()->rowCount(); ++row)
                values.push_back(view->model()->index(row, sectionOf(title)).data(TableModel::sortRole).toDouble());
            return values;
        };
        const auto sortBy = [&](const QString& title) {
            QHeaderView* header = view->horizontalHeader();
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                              {header->sectionViewportPosition(sectionOf(title)) + 20, 10});
        };
        sortBy("Expected");
        QVERIFY(valuesOf("Expected").front() > 0 && std::ranges::is_sorted(valuesOf("Expected"), std::greater()));
        sortBy("First token");
        const int before = sectionOf("First token");
        desk.type("batchBox", "2");
        const std::vector<double> waits = valuesOf("First token");
        QVERIFY(sectionOf("First token") != before && waits.back() == 0); // one that does not run has none
        QVERIFY(std::is_sorted(waits.begin(), waits.end() - 1));
    }

    void aMicroBatchIsOneClickAndOneUndo()
    {
        const Home home;
        Desk desk(home);
        desk.placeByHand();
        QVERIFY(!desk.find<QWidget>("microBatch"));
        desk.pick("model", "gpt-oss-120b");
        desk.type("contextBox", "32K");
        desk.session.edit([](Scenario& scenario) { scenario.settings.set(demand::prompt, 30'000); });
        QVERIFY(!desk.find<QWidget>("microBatch"));
        desk.click("fix");
        const Outcome before = desk.session.outcome();
        desk.click("microBatch");
        QVERIFY(desk.plan().standing == Standing::FitsWithRam && !desk.find<QWidget>("microBatch"));
        QVERIFY(desk.session.outcome().service().seconds() < before.service().seconds());
        desk.session.undo();
        QVERIFY(desk.scenario().settings == before.scenario.settings && desk.find<QWidget>("microBatch") != nullptr);
    }

    void theGpuAndRamHaveAChartEach()
    {
        const Home home;
        Desk desk(home);
        desk.pick("model", "gpt-oss-120b");
        desk.type("contextBox", "32K");
        desk.type("ram", "56");
        desk.openTab(Tab::Quants);
        QVERIFY(!desk.plan().usage.fullestGpu && desk.label("verdict") == "Fits with RAM");
        desk.choose("memorySide", "VRAM");
        const Bar chosen = *std::ranges::find(desk.figure("quants-memory").bars, true, &Bar::emphasized);
        QCOMPARE(chosen.limit, inGib(desk.plan().usage.gpus[0].usable));
        QVERIFY(!desk.find<QWidget>("plotted")); // nothing was measured for this model
        desk.type("ram", "32");
        for (const Bar& bar : desk.figure("quants-memory").bars)
            QCOMPARE(bar.limit, chosen.limit);
        desk.choose("memorySide", "RAM");
        for (const Bar& bar : desk.figure("quants-memory").bars)
            QCOMPARE(bar.limit, 28);
    }

    void aChartWithNothingToShowIsLeftOut()
    {
        const Home home;
        Desk desk(home);
        desk.placeByHand();
        desk.pick("model", "gpt-oss-120b");
        desk.openTab(Tab::Quants);
        QVERIFY(desk.find<ChartView>("quants-curves") == nullptr);
        desk.click("useRecommendation");
        QVERIFY(!desk.figure("quants-curves").curves.empty());
    }

    void aTakenQuantPlacesItselfAsItsRowDid()
    {
        const Home home;
        Desk desk(home);
        desk.pick("model", "qwen3.6 35b");
        desk.openTab(Tab::Quants);
        QVERIFY(desk.label("qualityNotes").contains("Thireus, GGUF Tool Suite and its contributors"));
        QCOMPARE(desk.figure("quants-curves").legend.at(0).label, desk.find<QLabel>("pickTitle", 1)->text());
        desk.choose("plotted", "Quality");
        QVERIFY(desk.figure("quants-curves").footnote.contains("Thireus, GGUF Tool Suite and its contributors"));
        const Outcome before = desk.session.outcome();
        const auto listed = desk.number("quants", desk.selectRow("quants", "Q8_0"), "Expected");
        desk.activateRow("quants", "Q8_0");
        QCOMPARE(desk.plan().speed.expected, listed);
        QVERIFY(desk.plan().layout.host.expertLayers > before.plan.layout.host.expertLayers);
        desk.session.edit([](Scenario& scenario) { scenario.cache = {CacheType::Q8_0, CacheType::Q8_0}; });
        QCOMPARE(desk.label("cacheCost"), "q8_0: measured loss of KLD 0.005");
    }

    void eachListedRigGivesTheNumbersOfItsRow()
    {
        const Home home;
        Desk desk(home);
        desk.pick("model", "gpt-oss-120b");
        desk.openTab(Tab::Rigs);
        const Table listed = desk.table("rigs");
        QVERIFY(listed.rows.size() > 100);
        auto* view = desk.find<TableView>("rigs");
        for (std::size_t row = 0; row < listed.rows.size(); ++row) {
            // Undoing comes before the search for the new rig, so the rows stay those listed.
            Q_EMIT view->activated(view->model()->index(static_cast<int>(row), 0));
            QCOMPARE(desk.plan().speed.expected, desk.number("rigs", row, "Expected"));
            QCOMPARE(desk.plan().maxContext.real(), desk.number("rigs", row, "Largest context"));
            QVERIFY(desk.plan().verdict() != Verdict::TooBig);
            desk.session.undo();
        }
    }

    void rigsAreFilteredAndPriced()
    {
        const Home home;
        Desk desk(home);
        desk.pick("model", "llama 3.1 70b");
        desk.type("contextBox", "32K");
        desk.type("batchBox", "4");
        desk.openTab(Tab::Rigs);
        desk.type("deviceName", "rtx 3090");
        desk.click("anyEngine");
        desk.awaitSearch();
        const double street = *desk.number("rigs", 0, "Price");
        QCOMPARE(desk.label("partName"), "4 × GeForce RTX 3090");
        QVERIFY(desk.label("partBasis").contains("used · 2026-11"));
        const double each = *desk.find<NumberField>("partPrice")->value(0, 1e6);
        desk.type("partPrice", "700");
        desk.awaitSearch();
        QCOMPARE(desk.number("rigs", 0, "Price"), street - 4 * (each - 700));
        QVERIFY(desk.label("partBasis").contains("your price"));
        QCOMPARE(Desk(home).session.library().prices.at("USD").own.at("rtx-3090"), 700.0);

        desk.choose("currency", "VND");
        desk.awaitSearch();
        QVERIFY(!desk.number("rigs", 0, "Price"));
        desk.type("usdRate", "25000");
        desk.awaitSearch();
        QCOMPARE(desk.number("rigs", 0, "Price"), 25'000 * street);
        desk.type("budget", "1000000");
        desk.awaitSearch();
        QVERIFY(desk.table("rigs").rows.empty());
    }

    void anUpgradeIsTakenFromItsCard()
    {
        const Home home;
        Desk desk(home);
        desk.pick("model", "llama 3.3 70b");
        const Rig before = desk.scenario().rig;
        desk.openTab(Tab::Rigs);
        desk.choose("question", "What to upgrade");
        desk.awaitSearch();
        QVERIFY(desk.number("rigs", 0, "Faster") > 2);
        desk.click("usePick");
        QVERIFY(desk.scenario().rig != before && desk.plan().verdict() == Verdict::Fits);
        desk.choose("question", "Buy or rent");
        QVERIFY(desk.find<ChartView>("cost") != nullptr && desk.find<TableView>("rigs") == nullptr);
    }

    void theLatestSearchWins()
    {
        const Home home;
        Desk desk(home);
        desk.openTab(Tab::Models);
        for (int step = 0; step < 8; ++step) {
            QTest::keyClick(desk.find<QSlider>("contextSlider"), Qt::Key_Right);
            QTest::qWait(step % 2 * 62);
        }
        desk.awaitSearch();
        QVERIFY(desk.label("modelsTitle").contains("32K context"));
        desk.type("modelName", "coding qwen 480");
        QCOMPARE(desk.table("models").rows.size(), 1U);
        desk.type("modelName", "gpt oss");
        QCOMPARE(desk.table("models").rows.size(), 2U);
        const auto speed = desk.number("models", 0, "Expected");
        desk.activateRow("models", "gpt-oss-120b");
        QVERIFY(desk.plan().speed.expected == speed && desk.label("verdict") == "Fits with RAM");
    }

    void aModelIsPickedByKeyboard()
    {
        const Home home;
        Desk desk(home);
        desk.openTab(Tab::Models);
        desk.awaitSearch();
        const std::size_t all = desk.table("models").rows.size();
        QTest::keyClick(desk.find<QWidget>("vision"), Qt::Key_Space);
        QVERIFY(desk.table("models").rows.size() < all);
        const Mark first = desk.figure("strength").marks.at(0);
        QVERIFY(first.symbol == Symbol::Diamond && desk.label("pickTitle").startsWith(first.label));
        desk.selectRow("models", first.label);
        QVERIFY(desk.label("tierBasis").contains("fair confidence") && desk.label("tierBasis").contains("GPQA"));
        QTest::keyClick(desk.find<QWidget>("usePick"), Qt::Key_Return);
        QCOMPARE(QString::fromStdString(desk.scenario().model().name), first.label);
        desk.awaitSearch();
        desk.type("modelName", "no such model");
        QVERIFY(desk.label("noPicks").startsWith("No model matches") && !desk.find<ChartView>("strength"));
    }

    void myModelsAreFoundOnDisk()
    {
        const Home home;
        const QString path = home.write("models/a/Tiny-Q8_0.gguf", GgufFile::tiny());
        home.write("models/broken.gguf", "GGUF");
        Desk desk(home);
        desk.openTab(Tab::Models);
        desk.choose("source", "My models");
        QTRY_VERIFY(desk.label("scanStatus").startsWith("1 model found on disk. 1 file skipped"));
        desk.awaitSearch();
        desk.activateRow("models", "Tiny");
        desk.openTab(Tab::Run);
        QVERIFY(desk.find<QPlainTextEdit>("command")->toPlainText().contains(QDir::toNativeSeparators(path)));
    }

    void aModelComesFromTheHubOnlyWhenAsked()
    {
        const Home home;
        FakeHub hub;
        hub.serve("/api/models/me/tiny/tree/main?recursive=true", R"([{"path": "Tiny-Q8_0.gguf", "size": 3000000}])");
        hub.serve("/me/tiny/resolve/main/Tiny-Q8_0.gguf", QByteArray::fromStdString(GgufFile::tiny().header()));
        qputenv("HF_ENDPOINT", hub.url().toEncoded());
        qputenv("HF_TOKEN", "secret-token");
        qunsetenv("HF_HUB_OFFLINE");
        Desk desk(home);
        desk.openTab(Tab::Models);
        onDialogs({[&](QDialog& dialog) {
            fill(dialog, "address", "me/tiny:q8_0");
            QVERIFY(hub.requests.isEmpty());
            dialog.accept();
            QTRY_COMPARE(dialog.findChild<QListWidget*>()->count(), 1);
            dialog.accept();
        }});
        desk.click("addFromHub");
        QCOMPARE(desk.plan().weights, GgufFile::tiny().tensorBytes());
        QVERIFY(desk.window.close());
        QVERIFY(!(home.read("data/library.json") + home.read("data/last-plan.json") + home.read("settings.ini"))
                     .contains("secret"));
    }

    void publishedRunsAppearWithTheirSource()
    {
        const Home home;
        const Desk desk(home);
        desk.pick("model", "gpt-oss-20b");
        desk.pick("gpu", "dgx spark");
        QVERIFY(desk.figure("speed").marks.size() > 3);
        QVERIFY(desk.figure("speed").legend.back().label.contains("ggml-org/llama.cpp"));
    }

    void theMachinesOwnFiguresCheckAndCalibrate()
    {
        const Home home;
        Desk desk(home);
        const double usual = desk.plan().speed.expected;
        desk.openTab(Tab::Run);
        desk.choose("program", "LM Studio");
        QVERIFY(desk.find<QPlainTextEdit>("command")->toPlainText().contains("GPU Offload: max"));
        desk.choose("program", "llama-bench");
        QVERIFY(desk.find<QPlainTextEdit>("command")->toPlainText().remove('\'').endsWith("-d 0,5632 -r 3"));
        auto* pasted = desk.find<QPlainTextEdit>("pasted");
        pasted->setPlainText(
            "load_tensors: CUDA0 model buffer size = 4403.49 MiB\nllama_kv_cache: CUDA0 KV buffer size = 1024.00 MiB");
        desk.click("checkPasted");
        QVERIFY(std::abs(*desk.number("agreement", 0, "Error")) < 0.01 && desk.number("agreement", 1, "Error") == 0.0);

        pasted->setPlainText("| params | test | t/s |\n| 8.03 B | tg128 @ d8128 | 33.00 ± 0.1 |");
        desk.click("checkPasted");
        desk.type("contextBox", "4K");
        desk.type("measuredSpeed", "500");
        QCOMPARE(desk.label("measurementNotes"), "");
        desk.type("measuredDepth", "1K");
        QVERIFY(desk.label("measurementNotes").contains("not plain decoding"));
        desk.type("contextBox", "8K");
        QCOMPARE(desk.plan().speed.expected, 33.0);
        QVERIFY(desk.texts().contains("Calibrated"));
        desk.openTab(Tab::Plan);
        QCOMPARE(desk.figure("speed").legend.back().label, "Your measurement");
        QVERIFY(desk.figure("speed").marks.front().tip.contains("calibrated"));
        desk.openTab(Tab::Run);
        desk.click("forgetCalibration");
        QCOMPARE(desk.plan().speed.expected, usual);
    }
};

QTEST_MAIN(TestTabs)
#include "tst_tabs.moc"
