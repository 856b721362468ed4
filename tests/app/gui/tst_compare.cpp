#include "app/common/wording/tr.h"
#include "app/gui/application.h"
#include "app/gui/export/summary.h"
#include "tests/support/desk.h"

#include <QAbstractButton>
#include <QDate>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>
#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

class TestCompare : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { prepareApplication(); }

    void pinsAreShownNamedUsedAndUnpinned()
    {
        const Home home;
        Desk desk(home);
        desk.openTab(Tab::Compare);
        QCOMPARE(desk.label("emptyTitle"), "Nothing is pinned yet");
        desk.click("pinFirst");
        QCOMPARE(desk.find<QAbstractButton>("pin")->text(), "Pinned");
        desk.pick("gpu", "rtx 3090");
        QCOMPARE(desk.find<QAbstractButton>("pin")->text(), "Pin");
        desk.click("pin");
        QCOMPARE(desk.find<QTabWidget>("tabs")->tabText(static_cast<int>(Tab::Compare)), "Compare (2)");

        const Table& table = desk.table("pins");
        QStringList shown;
        for (const std::size_t column : table.shownColumns())
            shown << table.columns[column].title;
        QVERIFY(shown.contains("Hardware") && shown.contains("Price") && shown.contains("First token"));
        QVERIFY(!shown.contains("Model") && !shown.contains("Quant") && !shown.contains("Weights"));
        QCOMPARE(desk.figure("pins-speed").bars.at(1).parts.at(1), desk.plan().speed.expected);
        QCOMPARE(desk.figure("pins-price").bars.at(1).parts.at(1), desk.number("pins", 1, "Price"));

        desk.selectRow("pins", "GeForce RTX 4060 Ti 16 GB");
        desk.click("renamePin");
        auto* editor = desk.find<TableView>("pins")->findChild<QLineEdit*>();
        QTest::keyClicks(editor, "=Mine <b>");
        QTest::keyClick(editor, Qt::Key_Return);
        QTRY_COMPARE(desk.figure("pins-wait").bars.at(0).label, "=Mine <b>");
        QVERIFY(desk.label("choice").startsWith("Choose “=Mine <b>”") &&
                desk.scenario().rig.gpus[0].spec() == "rtx-3090");
        desk.click("usePin");
        QCOMPARE(desk.scenario().rig.gpus[0].spec(), "rtx-4060-ti-16gb");
        desk.click("unpin");
        QCOMPARE(desk.table("pins").rows.size(), 1U);
        desk.session.undo();
        QCOMPARE(desk.session.document().pinned.at(0).name, std::string("=Mine <b>"));
    }

    void pageOneDecidesAmongThePinsInPlainWords()
    {
        const Home home;
        Desk desk(home);
        desk.pick("model", "qwen3 32b");
        for (const char* gpu : {"3060 12", "rtx 5090", "rtx 3090"}) {
            desk.pick("gpu", gpu);
            desk.click("pin");
        }
        savePlan(home.path("a.rigfit"), desk.session.document(), desk.session.catalogue());
        QCOMPARE(home.run("rigfit", {"a.rigfit", "--sections", "none", "--export", "a.md"}).status, 0);
        const QString page = home.read("a.md");
        for (const QString& part :
             QStringList{"# Running Qwen3 32B", QString::number(QDate::currentDate().year()), "## The need",
                         "picked by RigFit”: at", "No: too slow", "Price to buy", "Power", "Wait for", "![Price"})
            QVERIFY2(page.contains(part), qPrintable(part));
        QVERIFY(!page.contains("KV") && !page.contains("VRAM") && !page.contains("## Sources"));

        home.run("rigfit", {"a.rigfit", "--sections", "none", "--export", "a.pdf"});
        QCOMPARE(home.read("a.pdf").count("/Type /Page\n"), 1);
        home.run("rigfit", {"a.rigfit", "--page", "slides", "--scale", "1", "--export", "a.png"});
        const QSize slides = QImage(home.path("a.png")).size();
        QVERIFY(slides.width() == 1280 && slides.height() % 720 == 0);
        QCOMPARE(home.run("rigfit", {"a.rigfit", "--sections", "price", "--export", "a.pdf"}).status, 2);
    }

    void pinsThatDifferOnlyInIdleRamHaveTheirOwnNames()
    {
        const Home home;
        Desk desk(home);
        desk.click("pin");
        desk.type("ram", "32");
        desk.click("pin");
        desk.openTab(Tab::Compare);
        QVERIFY(desk.label("choice").contains("32 GiB RAM") && desk.label("choice").contains("cheapest"));
    }

    void aPlannedMachineIsNotRecommendedWithoutNamingACheaperOne()
    {
        const Home home;
        const Desk desk(home);
        const Decision decision = decisionOf(desk.session, {});
        QVERIFY(decision.chosen == 0 &&
                decision.options.rows[1].machine.price < decision.options.rows[0].machine.price);
        QVERIFY(decision.sentence.startsWith("“" + decision.options.names[1] + "” would meet the need for"));
    }

    void noRigIsRecommendedWithoutAPrice()
    {
        const Home home;
        Desk desk(home);
        desk.pick("model", "llama 3.3 70b");
        desk.session.changeLibrary([](Library& library) { library.currency = "EUR"; });
        const Decision decision = decisionOf(desk.session, {});
        QVERIFY(decision.options.rows.size() == 1 && decision.sentence.startsWith("No option meets"));
    }

    void aMachineThatIsOwnedCostsNothing()
    {
        const Home home;
        Desk desk(home);
        desk.click("pin");
        desk.pick("gpu", "rtx 4090");
        desk.click("pin");
        desk.openTab(Tab::Compare);
        QVERIFY(desk.label("choice").startsWith("Choose “GeForce RTX 4060 Ti"));
        onDialogs({[](QDialog& dialog) { dialog.accept(); }});
        desk.click("saveMachine");
        desk.trigger("ownMachine");
        QVERIFY(desk.label("choice").startsWith("Keep “GeForce RTX 4090”") && desk.number("pins", 1, "Price") == 0.0);
        QVERIFY(Desk(home).session.library().owns(desk.scenario().rig));
    }

    void withNoPinsAPlanThatFailsGetsAnAlternative()
    {
        const Home home;
        home.run("rigfit", {"--model", "llama-3.3-70b", "--gpu", "rtx-3060-12gb", "--export", "a.md"});
        const QString page = home.read("a.md");
        QVERIFY(page.contains("No: it does not run") && page.contains("Choose “") &&
                !page.contains("Choose “GeForce RTX 3060 12 GB”"));
    }

    void theDialogPreviewsInTheChosenLanguage()
    {
        const Home home;
        Desk desk(home);
        onDialogs({[&](QDialog& dialog) {
                       QVERIFY(dialog.findChildren<QLabel*>("page").size() > 1);
                       for (const char* part : {"with-detail", "with-quants", "with-cost", "with-sources"})
                           QTest::keyClick(dialog.findChild<QWidget*>(part), Qt::Key_Space);
                       QTRY_COMPARE(dialog.findChildren<QLabel*>("page").size(), 1);
                       desk.choose("language", "简体中文", &dialog);
                       desk.choose("fileType", "Markdown", &dialog);
                       QTRY_VERIFY(desk.label("previewText").contains("## 建议"));
                       dialog.accept();
                   },
                   choosingFile(home.path("report"))});
        desk.click("report");
        QVERIFY(QString(home.read("report.md")).contains("## 建议"));
        QCOMPARE(Tr::tr("Recommendation"), "Recommendation");
    }

    void theTabOfFormulasAnswersToItsOldName()
    {
        const Home home;
        QCOMPARE(home.run("rigfit", {"--view", "window", "--tab", "working", "--export", "a.svg"}).status, 0);
        QVERIFY(home.read("a.svg").contains("Usable memory"));
    }
};

QTEST_MAIN(TestCompare)
#include "tst_compare.moc"
