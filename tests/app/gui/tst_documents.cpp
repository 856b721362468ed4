#include "app/common/wording/appfault.h"
#include "app/gui/application.h"
#include "app/gui/openrequests.h"
#include "app/gui/state/worker.h"
#include "tests/support/desk.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QImage>
#include <QMenu>
#include <QMessageBox>
#include <QTest>
#include <QXmlStreamReader>
#include <nlohmann/json.hpp>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

void accepting(QDialog& dialog)
{
    dialog.accept();
}

/// Empty unless the XML is well formed.
QString textOfSvg(const QByteArray& svg)
{
    QXmlStreamReader reader(svg);
    reader.readNextStartElement();
    const QString text = reader.readElementText(QXmlStreamReader::IncludeChildElements).simplified();
    return reader.hasError() ? QString() : text;
}

/// Pins the scenario at this context.
void pinAt(Desk& desk, Count context)
{
    desk.session.edit([&](Scenario& scenario) { scenario.context = Tokens(context); });
    desk.session.pin();
}

void saveAs(Desk& desk, const QString& path)
{
    onDialogs({choosingFile(path)});
    desk.window.documents().saveAs();
}

} // namespace

class TestDocuments : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { prepareApplication(); }

    void aPlanOpensOnAColleaguesMachine()
    {
        const Home mine;
        const Home theirs;
        Bytes used;
        {
            Desk desk(mine);
            desk.press(Qt::Key_P, Qt::ControlModifier);
            desk.drop(mine.write("Tiny-Q8_0.gguf", GgufFile::tiny()));
            onDialogs({choosingFile(theirs.path("shared"))});
            desk.press(Qt::Key_S, Qt::ControlModifier);
            QCOMPARE(desk.preferences.recentPlans(), QStringList{theirs.path("shared.rigfit")});
            used = desk.plan().usage.total().used();
        }
        Desk desk(theirs);
        onDialogs({choosingFile(theirs.path("shared.rigfit"))});
        desk.press(Qt::Key_O, Qt::ControlModifier);
        QCOMPARE(desk.plan().usage.total().used(), used);
        QCOMPARE(desk.session.document().pinned.size(), 1U);
        QVERIFY(desk.window.windowTitle().startsWith("shared.rigfit") && !desk.window.isWindowModified());
    }

    void asksBeforeWorkIsLost()
    {
        const Home home;
        Desk desk(home);
        desk.type("contextBox", "16K");
        onDialogs({answering(QMessageBox::Cancel)});
        desk.trigger("new");
        QCOMPARE(desk.scenario().context.count(), 16'384);
        onDialogs({answering(QMessageBox::Save), choosingFile(home.path("a.rigfit"))});
        desk.trigger("new");
        QCOMPARE(desk.scenario().context.count(), 8192);

        desk.drop(home.path("a.rigfit"));
        desk.type("contextBox", "4K");
        home.write("a.rigfit", "damaged meanwhile");
        onDialogs({answering(QMessageBox::Save), answering(QMessageBox::Ok)});
        QVERIFY(!desk.window.close());
        QCOMPARE(home.read("a.rigfit"), "damaged meanwhile");
    }

    void aSaveOverAnotherWindowsAsks()
    {
        const Home home;
        Desk first(home);
        saveAs(first, home.path("a.rigfit"));
        Desk second(home, home.path("a.rigfit"));
        pinAt(first, 1111);
        QVERIFY(first.window.documents().save());
        pinAt(second, 2222);
        onDialogs({answering(QMessageBox::Cancel)});
        QVERIFY(!second.window.documents().save() && home.read("a.rigfit").contains("1111"));
        onDialogs({answering(QMessageBox::Yes)});
        QVERIFY(second.window.documents().save() && home.read("a.rigfit").contains("2222"));
        onDialogs({answering(QMessageBox::Save), choosingFile(home.path("b"))});
        QVERIFY(first.window.documents().save() && home.read("b.rigfit").contains("1111"));
        QVERIFY(home.read("a.rigfit").contains("2222"));
    }

    /// A Desk that ends without close() has had no chance to save, like a killed program.
    void unsavedChangesComeBackAfterAKill()
    {
        const Home home;
        {
            Desk desk(home);
            saveAs(desk, home.path("a.rigfit"));
            pinAt(desk, 1111);
            QVERIFY(!home.read("data/last-plan.json").contains("1111")); // not while it is changing
            QTRY_VERIFY_WITH_TIMEOUT(home.read("data/last-plan.json").contains("1111"), 60'000);
        }
        {
            Desk other(home, home.write("Tiny-Q8_0.gguf", GgufFile::tiny()));
            QVERIFY(other.session.path().isEmpty() && other.session.document().pinned.empty());
        }
        for (const QString& file : {home.path("a.rigfit"), QString()}) {
            const Desk desk(home, file);
            QCOMPARE(desk.session.path(), home.path("a.rigfit"));
            QVERIFY(desk.window.isWindowModified() && desk.session.document().pinned.size() == 1);
        }
        {
            Desk desk(home);
            onDialogs({answering(QMessageBox::Discard)});
            QVERIFY(desk.window.close());
        }
        const Desk desk(home);
        QVERIFY(desk.session.path() == home.path("a.rigfit") && desk.session.document().pinned.empty());
    }

    void twoWindowsKeepTheirOwnUnsavedWork()
    {
        const Home home;
        {
            Desk first(home);
            Desk second(home);
            pinAt(first, 1111);
            pinAt(second, 2222);
            QTRY_COMPARE_WITH_TIMEOUT(QDir(home.path("data")).entryList({"last-plan*.json"}).size(), 2, 60'000);
            QVERIFY(Desk(home).session.document().pinned.empty());
        }
        {
            Desk desk(home);
            QVERIFY(desk.label("message").contains("Another window"));
            const Document other =
                loadPlan(desk.preferences.recentPlans().value(0), desk.session.catalogue(), desk.session.sizer());
            QCOMPARE(
                (desk.session.document().pinned.at(0).scenario.context + other.pinned.at(0).scenario.context).count(),
                3333);
        }
        QCOMPARE(Desk(home).label("message"), "");
    }

    void aDamagedLastPlanIsSetAsideAndReportedOnce()
    {
        const Home home;
        home.write("data/last-plan.json", "{ cut");
        QVERIFY(Desk(home).label("message").contains("recovered"));
        QCOMPARE(home.read("data/recovered/" + QDir(home.path("data/recovered")).entryList(QDir::Files).value(0)),
                 "{ cut");
        QCOMPARE(Desk(home).label("message"), "");
    }

    void unreadEntriesAreReportedUntilDismissed()
    {
        const Home home;
        home.write("data/library.json", R"({"format": "rigfit-library", "version": 1, "gpus": [{}]})");
        Json json = parseJson(readText(testsFile("data/version1/plan.rigfit")));
        json["pinned"][0]["engine"] = "future";
        Desk desk(home, home.write("a.rigfit", printJson(json)));
        pinAt(desk, 1111);
        QVERIFY(desk.label("message").contains("library.json#/gpus/0") && desk.label("message").contains("future"));
        QVERIFY(desk.window.documents().save() && home.read("a.rigfit").contains("future"));
        desk.click("dismiss");
        QCOMPARE(desk.label("message"), "");
    }

    void twoFineTunesAreTwoOfMyModels()
    {
        const Home home;
        Desk desk(home);
        desk.drop(home.write("law/Tiny-Q8_0.gguf", GgufFile::tiny()));
        desk.session.renameModel(desk.scenario().sized->model, "Law");
        desk.drop(home.write("code/Tiny-Q8_0.gguf", GgufFile::tiny()));
        desk.drop(home.path("law/Tiny-Q8_0.gguf"));
        QVERIFY(desk.session.library().models.size() == 2 && desk.scenario().model().name == "Law");
    }

    void anAppendedExtensionReplacesNothingUnasked()
    {
        const Home home;
        home.write("qwen3.5.pdf", "mine");
        Desk desk(home);
        onDialogs({accepting, choosingFile(home.path("qwen3.5")), answering(QMessageBox::No),
                   choosingFile(home.path("other"))});
        desk.trigger("export");
        QVERIFY(home.read("qwen3.5.pdf") == "mine" && home.read("other.pdf").startsWith("%PDF"));
    }

    void markdownsPicturesReplaceNothing()
    {
        const Home home;
        home.write("a-chart-1.png", "mine");
        home.write("config.json", tinyConfig());
        for (int run = 0; run < 2; ++run)
            home.run("rigfit", {"config.json", "--context", "4K", "--view", "memory", "--export", "a.md"});
        QCOMPARE(home.read("a-chart-1.png"), "mine");
        QVERIFY(home.read("a.md").contains("(a-chart-1-2.png)") && home.read("a.md").contains("4K context"));
        QCOMPARE(QDir(home.path()).entryList({"*.png"}).size(), 2);
    }

    void aControlCharacterLeavesAnSvgValid()
    {
        const Home home;
        home.run("rigfit", {home.writeModelCalled("bell\a"), "--export", "a.svg"});
        QVERIFY(textOfSvg(home.read("a.svg")).contains("bell"));
    }

    void aJobThatThrowsAnythingFailsAlone()
    {
        Worker worker;
        std::error_code fault;
        worker.start([](const Worker::Cancelled&) { return std::vector<int>().at(0); }, [](int) {},
                     [&](const Error& error) { fault = error.code(); });
        QTRY_VERIFY_WITH_TIMEOUT(fault == AppFault::Unexpected, 60'000);
    }

    void aDamagedLibraryIsReportedAndKept()
    {
        const Home home;
        home.write("data/library.json", R"({"format": "rigfit-library", "version": 7})");
        Desk desk(home);
        QVERIFY(desk.label("message").contains("newer RigFit"));
        desk.drop(home.write("Tiny-Q8_0.gguf", GgufFile::tiny()));
        QVERIFY(desk.scenario().model().name == "Tiny" && desk.label("message").contains("library.json"));
        QVERIFY(home.read("data/library.json").endsWith("7}"));
    }

    void versionOneSettingsOpenWhole()
    {
        const Home home;
        QVERIFY(QFile::copy(testsFile("data/version1/settings.ini"), home.path("settings.ini")));
        const Preferences stored(home.path("settings.ini"));
        QVERIFY(stored.language() == Language::Vietnamese && stored.theme() == Theme::Dark &&
                stored.format().unit == SizeUnit::GB);
        QCOMPARE(stored.mirror(), "https://mirror.example");
        QCOMPARE(stored.recentPlans(), QStringList({"/plans/a.rigfit", "/plans/b.rigfit"}));
        QVERIFY(stored.geometry().size() == 66 &&
                stored.geometry().startsWith("\x01\xD9\xD0\xCB")); // Qt's magic number
    }

    void aLaterLaunchLeavesTheSettingsAlone()
    {
        const Home home;
        const QString path = home.path("settings.ini");
        const QByteArray typed = "; mine\n[General]\ntheme=Dark\nmachine_detected=true\n";
        home.write("settings.ini", typed.toStdString());
        QVERIFY(!Preferences(path).takeFirstLaunch());
        QCOMPARE(Preferences(path).theme(), Theme::Dark);
        QCOMPARE(home.read("settings.ini"), typed);
    }

    void chartsAreCopiedAndSavedAtTheirOwnSize()
    {
        const Home home;
        Desk desk(home);
        desk.trigger("dark");
        desk.find<ChartView>("speed")->setFocus();
        desk.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->image().size(), QSize(1920, 1080));
        QCOMPARE(QApplication::clipboard()->image().pixelColor(1, 1), Qt::white);

        onDialogs({[&](QDialog& dialog) {
                       desk.choose("scale", "3", &dialog);
                       dialog.accept();
                   },
                   choosingFile(home.path("memory"))});
        desk.find<ChartView>("memory")->save();
        QCOMPARE(QImage(home.path("memory.png")).size(), QSize(2880, 1620));
        onDialogs({accepting, choosingFile(home.path("report"))});
        desk.trigger("export");
        QVERIFY(home.read("report.pdf").count("/Type /Page\n") > 1);
    }

    void aReportHasNoEmptyChartWhereNoQualityWasMeasured()
    {
        const Home home;
        home.run("rigfit", {"--model", "gpt-oss-20b", "--export", "a.svg"});
        const QString text = textOfSvg(home.read("a.svg"));
        QVERIFY(text.contains("Expect ") && !text.contains("Quality against") && !text.contains("KLD"));
    }

    void theQualityChartSaysSoWhereOnlyOtherQuantsWereMeasured()
    {
        const Home home;
        home.run("rigfit", {"--model", "llama-3.1-8b", "--engine", "vllm", "--view", "quality", "--export", "a.svg"});
        const QString text = textOfSvg(home.read("a.svg"));
        QVERIFY2(text.contains("No quality was measured") && !text.contains("KL divergence"), qPrintable(text));
    }

    void everyViewExportsWithNoDisplay()
    {
        const Home home;
        const auto [name, escaped] = thisSystem == System::Windows // whose files have neither <> nor |
                                         ? std::pair("[b]x & a#b", R"(\[b\]x \& a\#b)")
                                         : std::pair("<b>x & a|b", R"(\<b\>x \& a\|b)");
        const QString model = home.write(QString(name) + ".json", llama8bConfig());
        const auto exported = [&](const QString& view, const QString& file, const QString& language = "en") {
            const Finished finished = home.run("rigfit", {"--model", model, "--context", "32K", "--view", view,
                                                          "--export", file, "--language", language, "--scale", "1"});
            return finished.status == 0 ? home.read(file) : QByteArray();
        };
        for (const char* view : {"memory", "speed", "users", "quants", "quality", "pinned", "rigs", "report"}) {
            const QString text = textOfSvg(exported(view, "a.svg"));
            for (const char* part : {name, "32K context", "batch 1", "f16 KV cache", "llama.cpp"})
                QVERIFY2(text.contains(part), qPrintable(QString("%1 lacks %2").arg(view, part)));
            const QByteArray csv = exported(view, "a.csv", "zh_CN");
            QVERIFY2(csv.startsWith("\xEF\xBB\xBF") && csv.contains("模型,量化,硬件") &&
                         csv.contains(QByteArray(name) + ','),
                     view);
        }
        QCOMPARE(QImage::fromData(exported("window", "a.png", "vi")).size(), QSize(1280, 720));
        const QByteArray markdown = exported("report", "my report.md");
        QVERIFY(markdown.startsWith("# Running " + QByteArray(escaped) + " on") &&
                markdown.contains("(my%20report-chart-4.png)") && markdown.contains("## Sources"));
        QVERIFY(!QImage(home.path("my report-chart-4.png")).isNull());

        QCOMPARE(home.run("rigfit", {"--export", "a.bmp"}).status, 2);
        QCOMPARE(home.run("rigfit", {"--export", "no/folder/a.png"}).status, 2);
        QVERIFY(!QFileInfo::exists(home.path(".local/share/rigfit")));
    }

    void aFileFromFinderIsOpened()
    {
        const Home home;
        Desk desk(home);
        const OpenRequests requests(desk.window.documents());
        QFileOpenEvent event(home.write("tiny.gguf", GgufFile::tiny()));
        QApplication::sendEvent(qApp, &event);
        QCOMPARE(desk.scenario().model().name, "tiny");
    }
};

QTEST_MAIN(TestDocuments)
#include "tst_documents.moc"
