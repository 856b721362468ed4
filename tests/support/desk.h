#pragma once

#include "app/gui/mainwindow.h"
#include "app/gui/results/chartview.h"
#include "app/gui/results/tableview.h"
#include "tests/support/appfixtures.h"

#include <QDialog>

namespace rigfit::fixtures {

/// The real window on a home folder, worked by clicks and keys.
class Desk {
public:
    /// `file` is as on the command line.
    explicit Desk(const Home& home, const QString& file = {});

    Preferences preferences;
    Session session;
    MainWindow window;

    /// The `index`th visible widget of this name, in `within` or else the window.
    template <typename Widget>
    Widget* find(const char* name, int index = 0, const QWidget* within = nullptr) const
    {
        QList<Widget*> found = (within ? within : &window)->findChildren<Widget*>(name);
        found.removeIf([](const Widget* widget) { return !widget->isVisible(); });
        return found.value(index);
    }

    const Scenario& scenario() const { return session.scenario(); }
    const Plan& plan() const { return session.outcome().plan; }
    QString label(const char* name) const;
    /// All the words of the verdict's panel, or of one of its figures.
    QString texts(const char* name = "verdictPanel") const;
    /// Starts again with nothing in RAM unless it is asked for, as a stored plan may.
    void placeByHand();
    const Figure& figure(const char* name) const { return find<ChartView>(name)->figure(); }
    const Table& table(const char* name) const { return find<TableView>(name)->table(); }

    void click(const char* name, int index = 0) const;
    /// Replaces the field's text, and presses Enter.
    void type(const char* name, const QString& text) const;
    /// Types into a picker, and takes its best match.
    void pick(const char* name, const QString& text, int index = 0) const;
    /// Chooses the item that starts with `text`, by the keyboard.
    void choose(const char* name, const QString& text, const QWidget* within = nullptr) const;
    void trigger(const char* action) const;
    void press(int key, Qt::KeyboardModifiers modifiers = Qt::NoModifier);
    void openTab(Tab tab);
    void awaitSearch() const;
    void drop(const QString& path);

    /// The row of a table's view that has a cell with this text, made current; -1 if there is none.
    int selectRow(const char* table, const QString& text) const;
    void activateRow(const char* table, const QString& text) const;
    /// The number in a row, under the column with this title.
    std::optional<double> number(const char* table, std::size_t row, const QString& title) const;
};

/// Has each of `steps` work the next modal dialog that opens.
void onDialogs(std::vector<std::function<void(QDialog&)>> steps);
/// A step that fills in a file dialog, or presses a message box's button.
std::function<void(QDialog&)> choosingFile(const QString& path);
std::function<void(QDialog&)> answering(int standardButton);
void fill(const QDialog& dialog, const char* field, const QString& text);

} // namespace rigfit::fixtures
