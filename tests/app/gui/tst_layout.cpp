#include "app/common/options/commandline.h"
#include "app/gui/application.h"
#include "app/gui/widgets/pickcards.h"
#include "tests/support/desk.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyleOption>
#include <QTabWidget>
#include <QTest>

using namespace rigfit;
using namespace rigfit::fixtures;

namespace {

bool isControl(const QWidget& widget)
{
    return widget.isVisible() && widget.isEnabled() && (widget.focusPolicy() & Qt::TabFocus) != 0 &&
           widget.focusProxy() == nullptr;
}

bool isClipped(const QLabel& label)
{
    if (label.text().isEmpty())
        return false;
    const int margin = label.margin();
    const QRect room = label.contentsRect().adjusted(margin, margin, -margin, -margin);
    const QRect needed = label.fontMetrics().boundingRect(room, label.wordWrap() ? Qt::TextWordWrap : 0, label.text());
    return needed.width() > room.width() + 1 || needed.height() > room.height() + 1;
}

bool isClipped(const QComboBox& box)
{
    QStyleOptionComboBox option;
    option.initFrom(&box);
    option.editable = box.isEditable();
    const QRect room = box.style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, &box);
    return box.fontMetrics().horizontalAdvance(box.currentText()) + 2 > room.width();
}

/// Empty if all of it can be seen, and a screen reader can name it.
QString faultOf(QWidget& widget)
{
    const QRect parent = widget.parentWidget()->rect();
    const bool isScrolled = qobject_cast<QScrollArea*>(widget.parentWidget()->parentWidget()) != nullptr;
    if (widget.geometry().right() > parent.right() || (!isScrolled && widget.geometry().bottom() > parent.bottom()))
        return "sticks out";
    if (const auto* label = qobject_cast<QLabel*>(&widget); label && isClipped(*label))
        return "clips " + label->text();
    if (const auto* box = qobject_cast<QComboBox*>(&widget); box && isClipped(*box))
        return "clips " + box->currentText();
    if (const auto* button = qobject_cast<QAbstractButton*>(&widget);
        button != nullptr && !button->text().isEmpty() && button->width() < button->sizeHint().width())
        return "clips " + button->text();
    if (qobject_cast<QTabBar*>(&widget) != nullptr && widget.width() < widget.sizeHint().width())
        return "hides a tab";
    if (const auto* area = qobject_cast<QAbstractScrollArea*>(&widget);
        area && area->horizontalScrollBar()->maximum() > 0)
        return "scrolls sideways by " + QString::number(area->horizontalScrollBar()->maximum());
    if (isControl(widget) && QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty() &&
        widget.accessibleName().isEmpty())
        return "has no name";
    const bool leads = dynamic_cast<PickCards*>(&widget) != nullptr || qobject_cast<ChartView*>(&widget) != nullptr;
    if (leads && widget.mapTo(widget.window(), widget.rect().bottomLeft()).y() >= widget.window()->height())
        return "is cut off";
    const auto* chart = qobject_cast<ChartView*>(&widget);
    return chart && chart->figure().isEmpty() && !chart->figure().title.isEmpty() ? "is empty" : "";
}

QStringList faultsIn(const Desk& desk, const QString& where)
{
    QStringList faults;
    for (QWidget* widget : desk.window.centralWidget()->findChildren<QWidget*>()) {
        if (const QString fault = widget->isVisible() ? faultOf(*widget) : QString(); !fault.isEmpty())
            faults << QStringList{where, widget->metaObject()->className(), widget->objectName(), fault}.join(' ');
    }
    return faults;
}

} // namespace

class TestLayout : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { prepareApplication(); }

    void nothingIsClippedAt1280x720_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("laptop") << "--model qwen3.5-9b --gpu m4-10c:24GiB --context 32K";
        QTest::newRow("offloaded desktop")
            << "--model qwen3.6-35b-a3b --gpu rtx-3060-12gb --ram ddr4-3200-2ch:32GiB --context 64K --gpu-layers auto";
        QTest::newRow("server") << "--model qwen3-235b-a22b --engine vllm --batch 64 --context 32K" +
                                       QString(" --gpu h100-sxm-80gb").repeated(8);
        QTest::newRow("too big") << "--model qwen3-32b --gpu rtx-4090 --context 32K";
    }

    void nothingIsClippedAt1280x720()
    {
        QFETCH(QString, options);
        const Home home;
        Desk desk(home);
        CommandLine line(QStringList{"rigfit"} + options.split(' '), {});
        line.takesScenario();
        line.parse();
        desk.session.reset(line.options().read(desk.session.catalogue(), desk.session.library(), desk.session.sizer()));
        desk.session.pin();
        desk.session.useGpus({desk.session.catalogue().gpuNamed("rtx-pro-6000")});
        desk.session.pin();
        desk.session.use(Scenario(desk.session.document().pinned.front().scenario));
        desk.click("showAdvanced");

        QStringList faults;
        for (const char* language : {"en", "zh_CN", "vi"}) {
            desk.trigger(language);
            for (const Tab tab : tabNames.values()) {
                desk.openTab(tab);
                faults << faultsIn(desk, language + (' ' + QString::fromStdString(tabNames[tab])));
            }
            desk.openTab(Tab::Rigs);
            for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Home}) { // upgrading, renting, and back
                QTest::keyClick(desk.find<QComboBox>("question"), key);
                desk.awaitSearch();
                faults << faultsIn(desk, language + (' ' + desk.find<QComboBox>("question")->currentText()));
            }
        }
        QCOMPARE(desk.window.size(), QSize(1280, 720));
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void aClippedLabelIsFound()
    {
        const Home home;
        const Desk desk(home);
        desk.find<QLabel>("verdict")->resize(10, 10);
        QCOMPARE(faultsIn(desk, {}).size(), 1);
    }

    void tabReachesEveryControlInOrder()
    {
        const Home home;
        Desk desk(home);
        desk.session.pin();
        for (const Tab tab : tabNames.values()) {
            desk.openTab(tab);
            QWidget* first = desk.find<QComboBox>("machine");
            first->setFocus();
            QList<QWidget*> visited;
            QStringList names;
            do {
                visited << QApplication::focusWidget();
                names << visited.back()->objectName();
                QTest::keyClick(visited.back(), Qt::Key_Tab);
            } while (!visited.contains(QApplication::focusWidget()));
            QVERIFY2(
                names.join(' ').startsWith(
                    "machine saveMachine machineMenu gpu gpuCount removeGpu addGpu ram ram-kind model modelMenu quant use prompt "
                    "answer contextSlider contextBox batchSlider batchBox min-speed max-first-token engine cacheType showAdvanced copyServerCommand pin"),
                qPrintable(names.join(' ')));
            for (QWidget* widget : desk.window.centralWidget()->findChildren<QWidget*>())
                QVERIFY2(!isControl(*widget) || visited.contains(widget), qPrintable(widget->objectName()));
        }
    }
};

QTEST_MAIN(TestLayout)
#include "tst_layout.moc"
