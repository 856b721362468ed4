#include "tests/support/desk.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

/// Types into a picker, and returns the list that opens.
QAbstractItemView* matchesFor(const Desk& desk, const char* picker, const QString& text)
{
    QTest::keyClicks(desk.find<QComboBox>(picker), text);
    return qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget());
}

} // namespace

class TestPickers : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theyTakeTheCommandLinesNames()
    {
        const Home home;
        Desk desk(home);
        desk.pick("model", "Qwen/Qwen3-8B");
        desk.pick("gpu", "7900xtx");
        desk.pick("quant", "q5km");
        QCOMPARE(desk.figure("memory").title, "Memory of Qwen3 8B Q5_K_M on Radeon RX 7900 XTX");
        QCOMPARE(desk.scenario().quant().spec(), "Q5_K_M");
        desk.pick("model", "maver");
        QCOMPARE(desk.scenario().model().id, "llama-4-maverick-fp8");
        desk.pick("gpu", "cpu");
        QVERIFY(desk.scenario().rig.gpus.empty());
    }

    void theModelPickerTakesTagsAndFiles()
    {
        const Home home;
        Desk desk(home);
        desk.pick("model", "unsloth/Qwen3.6-35B-A3B-GGUF:UD-Q4_K_XL");
        QCOMPARE(desk.scenario().quant().name, "UD-Q4_K_XL");
        desk.pick("model", "qwen3:30b");
        QCOMPARE(desk.scenario().model().id, "qwen3-30b-a3b");
        QCOMPARE(desk.scenario().engine().name(), "Ollama");
    }

    void aDoubtfulNameChangesNothingAndSaysWhy()
    {
        const Home home;
        Desk desk(home);
        const Document before = desk.session.document();
        desk.pick("gpu", "3060");
        QVERIFY(desk.label("message").endsWith("Choose from: GeForce RTX 3060 8 GB, GeForce RTX 3060 12 GB."));
        desk.pick("model", "llama 3.1 80b");
        QVERIFY(desk.label("message").contains("is unknown"));
        desk.pick("model", "NousResearch/Hermes-3-Llama-3.1-8B");
        QVERIFY(desk.label("message").contains("fine-tune"));
        desk.pick("quant", "q9");
        QVERIFY(desk.label("message").contains("“q9” is unknown"));
        QVERIFY(desk.session.document() == before);
        QCOMPARE(matchesFor(desk, "gpu", "zz")->model()->index(0, 0).data().toString(), "No match");
    }

    void theArrowKeysChooseAmongTheMatches()
    {
        const Home home;
        Desk desk(home);
        QAbstractItemView* matches = matchesFor(desk, "gpu", "3060");
        QVERIFY(!matches->currentIndex().isValid());
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(matches, key);
        QCOMPARE(desk.scenario().rig.gpus.front().spec(), "rtx-3060-12gb");
    }

    void aDeviceWithNoEngineSelectsTheGenericOne()
    {
        const Home home;
        Desk desk(home);
        desk.pick("gpu", "mtt s4000");
        QCOMPARE(desk.scenario().engine().name(), "generic");
        QVERIFY(desk.plan().has(Caveat::OnlyGenericEngine));
        desk.session.undo();
        QCOMPARE(desk.scenario().engine().name(), "llama.cpp");
    }
};

QTEST_MAIN(TestPickers)
#include "tst_pickers.moc"
