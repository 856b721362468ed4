#include "app/gui/application.h"
#include "tests/support/desk.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

class TestPasting : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { prepareApplication(); }

    void aCommandBecomesThePlanInOneStep()
    {
        const Home home;
        Desk desk(home);
        const Scenario before = desk.scenario();
        QApplication::clipboard()->setText("llama-server -m Qwen3-8B-Q6_K.gguf \\\n -c 16384 -np 2 --temp 1 -nkvo");
        desk.window.setFocus();
        desk.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(desk.scenario().model().id == "qwen3-8b" && desk.scenario().quant().name == "Q6_K");
        QVERIFY(desk.scenario().batch == 2 && desk.scenario().rig == before.rig);
        QVERIFY(desk.label("message").contains("-nkvo") && !desk.label("message").contains("--temp"));

        desk.trigger("undo");
        QVERIFY(desk.scenario() == before && !desk.session.canUndo());
        QVERIFY(!desk.find<QWidget>("message"));
    }

    void otherTextChangesNothing()
    {
        const Home home;
        const Desk desk(home);
        for (const char* text : {"hello", "llama-server -m nobody-has-this.gguf"}) {
            QApplication::clipboard()->setText(text);
            desk.trigger("pasteCommand");
            QVERIFY(!desk.session.canUndo() && !desk.label("message").isEmpty());
        }
        QVERIFY(desk.label("message").contains("nobody-has-this.gguf"));
    }

    void aFieldKeepsItsOwnPaste()
    {
        const Home home;
        Desk desk(home);
        auto* field = desk.find<QLineEdit>("contextBox");
        QVERIFY(field);
        field->setFocus();
        field->selectAll();
        QApplication::clipboard()->setText("12345");
        desk.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&desk.window));
        QTest::keyClick(field, Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(field->text(), "12345");
        QVERIFY(!desk.find<QWidget>("message"));
    }
};

QTEST_MAIN(TestPasting)
#include "tst_pasting.moc"
