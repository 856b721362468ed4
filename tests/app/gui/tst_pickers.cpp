#include "app/gui/application.h"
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
    void initTestCase() { prepareApplication(); }

    void theyTakeTheCommandLinesNames()
    {
        const Home home;
        Desk desk(home);
        desk.pick("model", "Qwen/Qwen3-8B");
        desk.pick("gpu", "7900xtx");
        desk.pick("quant", "q5km");
        QVERIFY(desk.find<ChartView>("memory")->accessibleDescription().startsWith(
            "Qwen3 8B Q5_K_M on Radeon RX 7900 XTX"));
        QCOMPARE(desk.scenario().quant().spec(), "Q5_K_M");
        desk.pick("model", "maver");
        QCOMPARE(desk.scenario().model().id, "llama-4-maverick");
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

    void modelsAreFoundByAbilityWithTheCurrentFirst()
    {
        const Home home;
        Desk desk(home);
        const QAbstractItemModel* matches = matchesFor(desk, "model", "vision 27b")->model();
        QStringList names;
        for (int row = 0; row < matches->rowCount(); ++row)
            names << matches->index(row, 0).data().toString();
        QCOMPARE(names, QStringList({"Qwen3.8 27B", "Qwen3.6 27B", "Qwen3.5 27B", "Gemma 3 27B"}));
        QCOMPARE(matches->index(0, 0).data(Qt::AccessibleDescriptionRole), "2026-08 · reasoning, vision, tools");
        QVERIFY(matches->index(0, 0).data(Qt::ToolTipRole).toString().contains("Licence: Apache-2.0"));
    }

    void aCopyIsPickedAsAFormatOfItsParent()
    {
        const Home home;
        Desk desk(home);
        desk.choose("engine", "vLLM");
        desk.pick("model", "qwen3-32b-fp8");
        QCOMPARE(desk.scenario().model().id, "qwen3-32b");
        const Document picked = desk.session.document();
        QCOMPARE(picked.scenario.quant().spec(), "Qwen/Qwen3-32B-FP8");
        savePlan(home.path("copy.rigfit"), picked, desk.session.catalogue());
        QVERIFY(loadPlan(home.path("copy.rigfit"), desk.session.catalogue(), desk.session.sizer()) == picked);

        desk.pick("quant", "fp8");
        QCOMPARE(desk.scenario().quant().spec(), "FP8");
        desk.pick("quant", "fp8 qwen");
        QVERIFY(desk.session.document() == picked);
        desk.choose("engine", "llama.cpp");
        QCOMPARE(desk.scenario().quant().spec(), "Q4_K_M");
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
#include "app/common/storage/planfile.h"
#include "tst_pickers.moc"
