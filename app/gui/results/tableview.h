#pragma once

#include "app/gui/results/tablemodel.h"

#include <QTableView>

class QSortFilterProxyModel;

namespace rigfit {

/// A sortable table that copies into a spreadsheet and saves as CSV. Rows are numbered as in the Table.
class TableView : public QTableView {
    Q_OBJECT

public:
    explicit TableView(const char* name);

    void show(Table table, Theme theme, TableModel::Rows rows = {});
    const Table& table() const { return m_model->table(); }
    std::optional<std::size_t> selectedRow() const;
    /// With all of its rows in view.
    int wholeHeight() const;
    void retranslate();

    /// With its titles, in the order shown: the selected rows if there are several, or else all.
    void copy() const;
    void save();

Q_SIGNALS:
    void rowActivated(std::size_t row);
    void rowTicked(std::size_t row, bool on);
    void rowRenamed(std::size_t row, const QString& name);
    void selectedRowChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Table inShownOrder(bool onlySelected) const;
    void fitColumns();
    void sortByCurrentColumn();
    void restoreSort();

    TableModel* m_model;
    QSortFilterProxyModel* m_sorted;
    QAction* m_copy;
    QAction* m_save;
    std::optional<Column> m_sortedBy; ///< it may be absent for a while, and come back
    Qt::SortOrder m_order = Qt::AscendingOrder;
    QString m_firstColumn; ///< its texts when the columns were last fitted
};

} // namespace rigfit
