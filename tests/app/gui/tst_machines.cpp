#include "app/gui/application.h"
#include "tests/support/desk.h"

#include <QComboBox>
#include <QDialog>
#include <QMessageBox>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

QString machineIn(const Desk& desk)
{
    return desk.find<QComboBox>("machine")->currentText();
}

std::function<void(QDialog&)> naming(const QString& name)
{
    return [name](QDialog& dialog) {
        fill(dialog, "name", name);
        dialog.accept();
    };
}

} // namespace

class TestMachines : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { prepareApplication(); }

    void theFirstLaunchDetectsAndSaysSo()
    {
        const Home home;
        home.write("nvidia-smi", "0, NVIDIA GeForce RTX 3090, 24576, 2000");
        home.write("proc/meminfo", "MemTotal: 32700000 kB\n");
        {
            Desk desk(home);
            desk.window.detectAtFirstLaunch();
            desk.awaitSearch();
            const Rig& rig = desk.scenario().rig;
            QVERIFY(rig.gpus.at(0).spec() == "rtx-3090" && rig.ram.size == gibibytes(32) && !rig.inUse);
            QCOMPARE(machineIn(desk), "This computer");
            QVERIFY(desk.label("detection").contains("kind of RAM") && !desk.session.canUndo());
            desk.pick("gpu", "rtx 5090");
            QVERIFY(desk.window.close());
        }
        Desk desk(home);
        desk.window.detectAtFirstLaunch();
        QVERIFY(!desk.window.isSearching() && desk.scenario().rig.gpus.at(0).spec() == "rtx-5090");
    }

    void aPlanThatIsOpenIsNotMovedToTheDetectedMachine()
    {
        const Home home;
        home.write("nvidia-smi", "0, NVIDIA GeForce RTX 3090, 24576, 23000");
        Desk desk(home, testsFile("data/version1/plan.rigfit"));
        const Document stored = desk.session.document();
        desk.window.detectAtFirstLaunch();
        desk.awaitSearch();
        QVERIFY(desk.session.document() == stored && desk.session.library().machines.size() == 1);
    }

    void withNothingDetectedTheExampleIsCalledOne()
    {
        const Home home;
        Desk desk(home);
        desk.window.detectAtFirstLaunch();
        desk.awaitSearch();
        QVERIFY(desk.label("detection").contains("example") && desk.session.library().machines.empty());
    }

    void machinesAreSavedChosenRenamedAndRemoved()
    {
        const Home home;
        Desk desk(home);
        onDialogs({naming("Desk <b>"), naming("Desk <b>"), naming("Rack"), answering(QMessageBox::Yes)});
        desk.click("saveMachine");
        desk.type("ram", "32");
        QCOMPARE(machineIn(desk), "Desk <b>, changed");
        desk.click("saveMachine");
        const Rig first = desk.scenario().rig;

        desk.pick("gpu", "h100 sxm 80");
        QCOMPARE(machineIn(desk), "Unsaved machine");
        desk.click("saveMachine");
        QCOMPARE(machineIn(desk), "Desk <b> 2");
        desk.trigger("renameMachine");
        QCOMPARE(Desk(home).session.library().nameOf(desk.scenario().rig), std::string("Rack"));
        desk.trigger("removeMachine");

        desk.choose("machine", "Desk");
        QVERIFY(desk.scenario().rig == first && desk.session.library().machines.size() == 1);
    }

    void aNewPlanKeepsTheMachineAndPlacesItself()
    {
        const Home home;
        Desk desk(home);
        desk.placeByHand();
        desk.pick("gpu", "3060 12");
        desk.type("ram", "32");
        desk.choose("ram-kind", "DDR4-3200, 2");
        const Rig rig = desk.scenario().rig;
        onDialogs({answering(QMessageBox::Discard)});
        desk.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(desk.scenario().rig == rig && rig.ram.bandwidth == 51.2);

        desk.pick("model", "qwen3.6 35b");
        QCOMPARE(desk.label("verdict"), "Fits with RAM");
        desk.choose("engine", "vLLM");
        desk.choose("engine", "llama.cpp");
        desk.pick("quant", "q4_k_m");
        QCOMPARE(desk.label("verdict"), "Fits with RAM");
    }

    void aCrawlIsMarkedAndOfferedAWayOut()
    {
        const Home home;
        Desk desk(home);
        desk.type("contextBox", "128K");
        QVERIFY(desk.label("missedTarget") == "but slow" && desk.texts("keySpeed").contains("too slow"));
        QVERIFY(!desk.texts().contains("KLD"));
        desk.click("fix");
        QVERIFY(desk.label("verdict") == "Fits" && !desk.texts("keySpeed").contains("too slow"));
    }

    void eachGpuCanBeRemoved()
    {
        const Home home;
        Desk desk(home);
        desk.click("addGpu");
        desk.pick("gpu", "rtx 3090", 1);
        desk.click("removeGpu", 0);
        QVERIFY(desk.scenario().rig.gpus.size() == 1 && desk.scenario().rig.gpus[0].spec() == "rtx-3090");
        desk.click("removeGpu");
        QVERIFY(desk.scenario().rig.gpus.empty() && desk.plan().runs());
    }

    void helpOpensTheGuideAndFollowsItsLinks()
    {
        const Home home;
        Desk desk(home);
        desk.press(Qt::Key_F1);
        auto* page = desk.window.findChild<QDialog*>("guideWindow")->findChild<QTextBrowser*>();
        QVERIFY(page->toPlainText().startsWith("Guide"));
        Q_EMIT page->anchorClicked(QUrl("advice.md#what-to-run"));
        QCOMPARE(page->cursorForPosition({40, 24}).block().text(), "What to run");
    }
};

QTEST_MAIN(TestMachines)
#include "tst_machines.moc"
