#include "app/common/wording/working.h"
#include "app/gui/application.h"
#include "tests/support/desk.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QSpinBox>
#include <QTest>
#include <QTextBrowser>
#include <QToolButton>
#include <QToolTip>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

void chooseFromModelMenu(const Desk& desk, const QString& start)
{
    for (QAction* action : desk.find<QToolButton>("modelMenu")->menu()->actions()) {
        if (action->text().startsWith(start))
            action->trigger();
    }
}

/// The item in the picker's open list that starts so; -1 if there is none.
int listed(const Desk& desk, const char* picker, const QString& start)
{
    auto* box = desk.find<QComboBox>(picker);
    box->showPopup();
    const int row = box->findText(start, Qt::MatchStartsWith);
    box->hidePopup();
    return row;
}

} // namespace

class TestWindow : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void scrollingOverAControlLeavesThePlanAlone()
    {
        const Home home;
        Desk desk(home);
        const Scenario before = desk.session.scenario();
        for (const char* name : {"contextSlider", "gpuCount", "engine", "model"}) {
            QWheelEvent turn({}, {}, {}, {0, 120}, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false);
            QApplication::sendEvent(desk.find<QWidget>(name), &turn);
        }
        QVERIFY(desk.session.scenario() == before);
    }

    void initTestCase() { prepareApplication(); }

    void pickersFindByWords()
    {
        const Home home;
        Desk desk(home);
        QCOMPARE(desk.label("verdict"), "Fits");
        desk.pick("model", "qwen3.5 35b");
        desk.pick("gpu", "3090");
        desk.pick("quant", "iq4_xs");
        QVERIFY(desk.find<ChartView>("memory")->accessibleDescription().startsWith(
            "Qwen3.5 35B-A3B IQ4_XS on GeForce RTX 3090"));
        desk.pick("model", "no such model");
        QCOMPARE(desk.find<QComboBox>("model")->currentText(), "Qwen3.5 35B-A3B");
    }

    void typingInAPickerStartsANewSearch()
    {
        const Home home;
        Desk desk(home);
        auto* picker = desk.find<QComboBox>("model");
        QTest::keyClick(picker, Qt::Key_End);
        QTest::keyClicks(picker, "qwen");
        QCOMPARE(picker->currentText(), "qwen");
    }

    void aPickerThatWasNeverOpenedStepsAndTakesPastedText()
    {
        const Home home;
        Desk desk(home);
        QTest::keyClick(desk.find<QComboBox>("quant"), Qt::Key_Down);
        QCOMPARE(desk.scenario().quant().name, "Q4_K_S");

        auto* picker = desk.find<QComboBox>("model");
        QApplication::clipboard()->setText("phi-4 mini");
        QTest::keyClick(picker, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(picker, Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(picker->currentText(), "phi-4 mini");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(desk.scenario().model().id, "phi-4-mini");
    }

    void aPickersFirstEditKeepsTheCursor()
    {
        const Home home;
        const Desk desk(home);
        auto* picker = desk.find<QComboBox>("gpu");
        picker->setFocus();
        picker->lineEdit()->setCursorPosition(7);
        QTest::keyClick(picker, Qt::Key_Backspace);
        QTest::keyClick(picker, Qt::Key_Backspace);
        QCOMPARE(picker->currentText(), "GeFor RTX 4060 Ti 16 GB");
        QVERIFY(picker->lineEdit()->isModified());
    }

    void theSpeedChartMarksTheVerdictsLargestContext()
    {
        const Home home;
        Desk desk(home);
        desk.placeByHand();
        const QString largest = Format::count(desk.plan().maxContext.count()) + " tokens";
        QVERIFY(desk.find<QWidget>("keyContext")->toolTip().contains(largest));
        const std::vector<Rule>& rules = desk.figure("speed").rules;
        QCOMPARE(rules.at(1).label, "Tight above " + largest);
        QVERIFY(rules.at(2).label.startsWith("Out of memory") && rules[1].shadedUntil == rules[2].position);
    }

    void undoReachesThePlanFromAPicker()
    {
        const Home home;
        Desk desk(home);
        desk.pick("gpu", "3090");
        QTest::keyClick(desk.find<QComboBox>("gpu"), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.find<QComboBox>("gpu")->currentText(), "GeForce RTX 4060 Ti 16 GB");
    }

    void everythingFollowsADrag()
    {
        const Home home;
        Desk desk(home);
        desk.placeByHand();
        auto* slider = desk.find<QSlider>("contextSlider");
        QTest::mousePress(slider, Qt::LeftButton, {}, {slider->width() / 2, slider->height() / 2});
        QTest::mouseMove(slider, {slider->width() * 3 / 4, slider->height() / 2});
        QTest::mouseMove(slider, {slider->width(), slider->height() / 2});
        QCOMPARE(desk.label("verdict"), "Too big");
        QVERIFY(desk.label("verdictSentence").contains("128K"));
        QVERIFY(desk.figure("speed").rules.front().position == 17.0 && !desk.texts("keySpeed").contains("tok/s"));
        QCOMPARE(desk.figure("memory").bars[2].parts[1], 16.0);
        QTest::mouseRelease(slider, Qt::LeftButton, {}, {slider->width(), slider->height() / 2});

        desk.choose("cacheType", "q8_0");
        QCOMPARE(desk.label("verdict"), "Fits");
        QTest::keyClick(desk.find<QSlider>("batchSlider"), Qt::Key_Right);
        QCOMPARE(desk.scenario().batch, 2);
        for (int step = 0; step < 3; ++step) // the whole drag is one
            desk.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desk.scenario().context == Tokens(8192) && !desk.session.canUndo());
        desk.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(desk.scenario().context.count(), 131'072);
    }

    void hoveringGivesExactValues()
    {
        const Home home;
        const Desk desk(home);
        auto* chart = desk.find<ChartView>("memory");
        QMouseEvent move(QEvent::MouseMove, chart->rect().center(), chart->mapToGlobal(chart->rect().center()),
                         Qt::NoButton, {}, {});
        QApplication::sendEvent(chart, &move);
        QVERIFY(QToolTip::text().contains("4,617,396,480 bytes"));
        QToolTip::hideText();
    }

    void aRefusalLeavesThePlanAndSaysWhy()
    {
        const Home home;
        Desk desk(home);
        desk.type("contextBox", "lots");
        QVERIFY(desk.label("message").contains("32K"));
        QCOMPARE(desk.find<QLineEdit>("contextBox")->text(), "8K");
        desk.choose("cacheType", "q4_0");
        QVERIFY(desk.label("message").isEmpty());
        desk.click("showAdvanced");
        desk.click("flash-attn");
        QVERIFY(desk.label("message").contains("flash attention") &&
                desk.find<QAbstractButton>("flash-attn")->isChecked());
        const QString name = thisSystem == System::Windows ? "&lt;config.json" : "<b>config.json";
        desk.drop(home.write(name, tinyConfig(R"("hidden_size": null)")));
        QVERIFY(desk.label("message").endsWith(name + ": hidden_size is missing."));
        QCOMPARE(desk.scenario().model().id, "llama-3.1-8b");
    }

    void oneClickGivesAWorkingCommand()
    {
        const Home home;
        Desk desk(home);
        desk.placeByHand();
        desk.pick("model", "gpt-oss-120b");
        desk.pick("gpu", "5060 ti 16");
        desk.type("contextBox", "32K");
        QCOMPARE(desk.label("verdict"), "Too big");
        desk.click("fix");
        QCOMPARE(desk.label("verdict"), "Fits with RAM");
        QVERIFY(desk.texts().contains("64 GiB RAM"));
        for (const auto& [side, usable] :
             {std::pair("RAM", desk.plan().usage.host.usable), {"VRAM", desk.plan().usage.gpus[0].usable}}) {
            desk.choose("memorySide", side);
            for (const Bar& bar : desk.figure("memory").bars)
                QCOMPARE(bar.limit, inGib(usable));
        }
        desk.click("copyServerCommand");
        QCOMPARE(
            QApplication::clipboard()->text(),
            "llama-server -m gpt-oss-120b-MXFP4_MOE.gguf -c 32768 -np 1 -ngl all --n-cpu-moe 30 -fa on --cache-ram 8192 --ctx-checkpoints 2 --fit off");
        desk.type("ram", "32");
        QVERIFY(desk.label("verdictSentence").startsWith("RAM overflows"));
    }

    void aRigThatCannotRunSaysWhy()
    {
        const Home home;
        Desk desk(home);
        desk.pick("gpu", "p40");
        desk.choose("engine", "vLLM");
        QCOMPARE(desk.label("verdict"), "Cannot run");
        for (const Tab tab : tabNames.values())
            desk.openTab(tab);
        desk.openTab(Tab::Run);
        QVERIFY(desk.label("commandNotes").contains("P40") && !desk.find<QAbstractButton>("copyCommand")->isEnabled());
    }

    void aRigMayMixGpusAndChangeEngine()
    {
        const Home home;
        Desk desk(home);
        desk.click("addGpu");
        desk.pick("gpu", "rtx 3090", 1);
        QCOMPARE(desk.scenario().rig.gpus.at(1).spec(), "rtx-3090");
        desk.choose("engine", "vLLM");
        QVERIFY(desk.texts("keyMemory").contains("KV pool"));
        QVERIFY(listed(desk, "quant", "Q4_K_M") < 0 && listed(desk, "quant", "AWQ") > 0 &&
                desk.find<QComboBox>("cacheType")->count() == 4);
        QTest::keyClick(desk.find<QSpinBox>("gpuCount", 1), Qt::Key_Down);
        QCOMPARE(desk.scenario().rig.gpus.size(), 1U);
        desk.choose("engine", "llama.cpp");
        desk.pick("gpu", "no gpu");
        QVERIFY(desk.texts("keyMemory").startsWith("RAM "));
    }

    void detectsThisMachine()
    {
        const Home home;
        home.write("nvidia-smi", "0, NVIDIA GeForce RTX 3090, 24576, 23000");
        Desk desk(home);
        desk.trigger("detect");
        QTRY_COMPARE(desk.plan().usage.gpus[0].usable, mebibytes(23'000));
        desk.pick("gpu", "rtx 5090");
        QVERIFY(!desk.scenario().rig.inUse);
    }

    void whatTheUserEntersSurvivesARestart()
    {
        const Home home;
        {
            Desk desk(home);
            onDialogs({[](QDialog& dialog) {
                           for (const auto& [field, text] : {std::pair("name", "Mine"), std::pair("parameters", "7,5"),
                                                             std::pair("layers", "32"), std::pair("kvHeads", "8")})
                               fill(dialog, field, text);
                           dialog.accept();
                           QCOMPARE(dialog.findChild<QLabel*>("dialogMessage")->text(), "Head size is missing.");
                           fill(dialog, "headSize", "128");
                           dialog.accept();
                       },
                       [](QDialog& dialog) {
                           fill(dialog, "memory", "20");
                           fill(dialog, "bandwidth", "700");
                           dialog.accept();
                       }});
            chooseFromModelMenu(desk, "Type in");
            desk.trigger("customGpu");
            for (const char* action : {"vi", "dark", "GB"})
                desk.trigger(action);
            QVERIFY(desk.window.close());
        }
        Desk desk(home);
        QCOMPARE(desk.scenario().model().parameters(), 7'500'000'000);
        QVERIFY(desk.texts("keyMemory").contains("/ 21,5 GB"));
        QVERIFY(desk.window.palette().window().color().lightness() < 100);
        QVERIFY(listed(desk, "model", "Mine") > 0 && listed(desk, "gpu", "My GPU") > 0);
    }

    void importedModelsAreKeptRenamedAndRemoved()
    {
        const Home home;
        Desk other(home);
        Desk desk(home);
        desk.drop(home.write("Tiny-Q8_0.gguf", GgufFile::tiny()));
        desk.drop(home.write("mmproj.gguf", GgufFile::projector()));
        QCOMPARE(desk.figure("memory").legend[3].label, "Vision projector");
        other.drop(home.write("second/config.json", tinyConfig()));
        QCOMPARE(other.session.library().models.size(), 2U);

        onDialogs({[](QDialog& dialog) {
                       fill(dialog, "name", "a|b <i>");
                       dialog.accept();
                   },
                   answering(QMessageBox::Yes)});
        chooseFromModelMenu(desk, "Rename");
        QVERIFY(desk.label("verdictSentence").contains("a|b <i> Q8_0"));
        chooseFromModelMenu(desk, "Remove");
        QVERIFY(desk.session.library().models.size() == 1 && desk.session.library().models[0]->name == "second");
    }

    void languagesSwitchLive()
    {
        const Home home;
        Desk desk(home);
        desk.trigger("zh_CN");
        QCOMPARE(desk.label("verdict"), "可运行");
        QCOMPARE(desk.figure("memory").legend[1].label, "KV 缓存");
        desk.trigger("vi");
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().front()->text(), "Hủy");
        desk.click("showAdvanced");
        desk.type("in-use", "1.5");
        QCOMPARE(desk.scenario().rig.inUse, mebibytes(1536));
        desk.openTab(Tab::Formulas);
        QVERIFY(desk.find<QTextBrowser>("formulas")
                    ->toPlainText()
                    .contains("32 × 8 × (128 + 128) × 2 × 8.192 × 1 = 1,00 GiB"));
    }

    void formulasBelowTheViewCatchUpAfterADrag()
    {
        const Home home;
        Desk desk(home);
        desk.openTab(Tab::Formulas);
        for (int step = 0; step < 3; ++step)
            QTest::keyClick(desk.find<QSlider>("contextSlider"), Qt::Key_Right);
        const auto showsEveryLine = [&] {
            const QString page = desk.find<QTextBrowser>("formulas")->toPlainText().simplified();
            return std::ranges::all_of(
                workingOf(desk.session.outcome(), desk.preferences.format()),
                [&](const WorkingStep& step) { return page.contains(step.lines.join(u' ').simplified()); });
        };
        QTRY_VERIFY(showsEveryLine());
    }
};

QTEST_MAIN(TestWindow)
#include "tst_window.moc"
