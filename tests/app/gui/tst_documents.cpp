#include "app/gui/application.h"
#include "tests/support/desk.h"

#include <QApplication>
#include <QClipboard>
#include <QImage>
#include <QMenu>
#include <QMessageBox>
#include <QTest>
#include <QXmlStreamReader>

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
        QVERIFY(QFile::copy(TESTS_FOLDER "/data/version1/settings.ini", home.path("settings.ini")));
        const Preferences stored(home.path("settings.ini"));
        QVERIFY(stored.language() == Language::Vietnamese && stored.theme() == Theme::Dark &&
                stored.format().unit == SizeUnit::GB);
        QCOMPARE(stored.mirror(), "https://mirror.example");
        QCOMPARE(stored.recentPlans(), QStringList({"/plans/a.rigfit", "/plans/b.rigfit"}));
        QVERIFY(stored.geometry().size() == 66 &&
                stored.geometry().startsWith("\x01\xD9\xD0\xCB")); // Qt's magic number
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
        QCOMPARE(home.read("report.pdf").count("/Type /Page\n"), 1);
    }

    void aReportHasNoEmptyChartWhereNoQualityWasMeasured()
    {
        const Home home;
        home.run("rigfit", {"--model", "gpt-oss-20b", "--export", "a.svg"});
        const QString text = textOfSvg(home.read("a.svg"));
        QVERIFY(text.contains("Expected speed of gpt-oss-20b") && !text.contains("Quality against") &&
                !text.contains("KLD"));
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
        const QString model = home.write("<b>x & a|b.json", llama8bConfig());
        const auto exported = [&](const QString& view, const QString& file, const QString& language = "en") {
            const Finished finished = home.run("rigfit", {"--model", model, "--context", "32K", "--view", view,
                                                          "--export", file, "--language", language, "--scale", "1"});
            return finished.status == 0 ? home.read(file) : QByteArray();
        };
        for (const char* view : {"memory", "speed", "quants", "quality", "pinned", "rigs", "report"}) {
            const QString text = textOfSvg(exported(view, "a.svg"));
            for (const char* part : {"<b>x & a|b", "32K context", "batch 1", "f16 KV cache", "llama.cpp"})
                QVERIFY2(text.contains(part), qPrintable(QString("%1 lacks %2").arg(view, part)));
            const QByteArray csv = exported(view, "a.csv", "zh_CN");
            QVERIFY2(csv.startsWith("\xEF\xBB\xBF模型,量化,硬件") && csv.contains("\r\n<b>x & a|b,"), view);
        }
        QCOMPARE(QImage::fromData(exported("window", "a.png", "vi")).size(), QSize(1280, 720));
        const QByteArray markdown = exported("report", "my report.md");
        QVERIFY(markdown.startsWith("# \\<b\\>x \\& a\\|b Q4_K_M") && markdown.contains("(my%20report-chart-4.png)") &&
                markdown.contains("## Sources"));
        QVERIFY(!QImage(home.path("my report-chart-4.png")).isNull());

        QCOMPARE(home.run("rigfit", {"--export", "a.bmp"}).status, 2);
        QCOMPARE(home.run("rigfit", {"--export", "no/folder/a.png"}).status, 2);
        QVERIFY(!QFileInfo::exists(home.path(".local/share/rigfit")) &&
                !QFileInfo::exists(home.path(".config/rigfit")));
    }
};

QTEST_MAIN(TestDocuments)
#include "tst_documents.moc"
