#include "tests/support/desk.h"

#include "core/plan/speedups.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QTabBar>
#include <QTest>
#include <QTimer>

namespace rigfit::fixtures {
namespace {

void settle()
{
    for (int pass = 0; pass < 3; ++pass)
        QApplication::processEvents();
}

template <typename Widget>
Widget* required(Widget* widget, const char* name)
{
    if (!widget)
        qFatal("No visible widget is called %s", name);
    return widget;
}

void retype(QWidget* field, const QString& text)
{
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(field, Qt::Key_Backspace);
    QTest::keyClicks(field, text);
}

Surroundings surroundingsIn(const Home& home)
{
    return {home.probes(), [folder = home.path("models")] { return std::vector<ModelStore>{{folder}}; }};
}

} // namespace

Desk::Desk(const Home& home, const QString& file)
    : preferences(home.path("settings.ini")), session(home.path("data")),
      window(session, preferences, surroundingsIn(home))
{
    window.documents().startWith(file, false);
    window.resize(1280, 720);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not become active");
}

QString Desk::label(const char* name) const
{
    const auto* found = find<QLabel>(name);
    return found ? found->text() : QString();
}

QString Desk::texts(const char* name) const
{
    QStringList all;
    for (const QLabel* one : required(find<QWidget>(name), name)->findChildren<QLabel*>()) {
        if (one->isVisible())
            all << one->text();
    }
    return all.join(' ');
}

void Desk::placeByHand()
{
    session.reset({withUsualPlacement(scenario())});
}

void Desk::click(const char* name, int index) const
{
    auto* button = required(find<QAbstractButton>(name, index), name);
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    settle();
}

void Desk::type(const char* name, const QString& text) const
{
    auto* field = required(find<QLineEdit>(name), name);
    retype(field, text);
    QTest::keyClick(field, Qt::Key_Return);
    settle();
}

void Desk::pick(const char* name, const QString& text, int index) const
{
    auto* picker = required(find<QComboBox>(name, index), name);
    retype(picker, text);
    QTest::keyClick(QApplication::activePopupWidget() ? QApplication::activePopupWidget() : picker, Qt::Key_Return);
    settle();
}

void Desk::choose(const char* name, const QString& text, const QWidget* within) const
{
    if (auto* bar = find<QTabBar>(name, 0, within)) {
        for (int index = 0; index < bar->count(); ++index) {
            if (bar->tabText(index).startsWith(text))
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
        }
        settle();
        return;
    }
    auto* box = required(find<QComboBox>(name, 0, within), name);
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(box->findText(text, Qt::MatchStartsWith), 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
    settle();
}

void Desk::trigger(const char* action) const
{
    required(window.findChild<QAction*>(action), action)->trigger();
    settle();
}

void Desk::press(int key, Qt::KeyboardModifiers modifiers)
{
    window.activateWindow();
    settle();
    QTest::keyClick(&window, static_cast<Qt::Key>(key), modifiers);
    settle();
}

void Desk::openTab(Tab tab)
{
    press(Qt::Key_1 + static_cast<int>(tab), Qt::ControlModifier);
    awaitSearch();
}

void Desk::awaitSearch() const
{
    if (!QTest::qWaitFor([this] { return !window.isSearching(); }, 60'000))
        qFatal("The search did not end");
    settle();
}

void Desk::drop(const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent event(QPointF(600, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &event);
    settle();
}

int Desk::selectRow(const char* table, const QString& text) const
{
    auto* view = required(find<TableView>(table), table);
    for (int row = 0; row < view->model()->rowCount(); ++row) {
        for (int column = 0; column < view->model()->columnCount(); ++column) {
            if (view->model()->index(row, column).data().toString() == text) {
                view->setCurrentIndex(view->model()->index(row, 0));
                return row;
            }
        }
    }
    return -1;
}

void Desk::activateRow(const char* table, const QString& text) const
{
    if (selectRow(table, text) < 0)
        qFatal("No row has %s", qPrintable(text));
    find<TableView>(table)->setFocus();
    QTest::keyClick(find<TableView>(table), Qt::Key_Return);
    settle();
}

std::optional<double> Desk::number(const char* table, std::size_t row, const QString& title) const
{
    const Table& shown = this->table(table);
    return shown.rows.at(row)
        .at(std::ranges::find(shown.columns, title, &Column::title) - shown.columns.begin())
        .number;
}

void onDialogs(std::vector<std::function<void(QDialog&)>> steps)
{
    if (steps.empty())
        return;
    QTimer::singleShot(10, qApp, [steps]() mutable {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog) {
            steps.front()(*dialog);
            steps.erase(steps.begin());
        }
        onDialogs(steps);
    });
}

std::function<void(QDialog&)> choosingFile(const QString& path)
{
    return [path](QDialog& dialog) {
        required(dialog.findChild<QLineEdit*>("fileNameEdit"), "fileNameEdit")->setText(path);
        dialog.accept();
    };
}

std::function<void(QDialog&)> answering(int standardButton)
{
    return [standardButton](QDialog& dialog) {
        required(qobject_cast<QMessageBox*>(&dialog), "message box")
            ->button(static_cast<QMessageBox::StandardButton>(standardButton))
            ->click();
    };
}

void fill(const QDialog& dialog, const char* field, const QString& text)
{
    retype(required(dialog.findChild<QLineEdit*>(field), field), text);
}

} // namespace rigfit::fixtures
