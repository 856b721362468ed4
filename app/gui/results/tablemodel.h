#pragma once

#include "app/common/tables/table.h"
#include "app/gui/style/theme.h"

#include <QAbstractTableModel>

namespace rigfit {

/// A Table's shown columns, for a view.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int sortRole = Qt::UserRole;

    struct Rows {
        std::vector<bool> ticks; ///< empty when rows cannot be ticked
        std::optional<std::size_t> current;
        bool areNamed = false; ///< by the user, in the first column
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// Returns whether the shape changed. If it did not, a view keeps its selection and position.
    bool setTable(Table table, Rows rows, Theme theme);
    const Table& table() const { return m_table; }
    const Column& shownColumn(int section) const { return m_table.columns[m_shown[section]]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void ticked(std::size_t row, bool on);
    void renamed(std::size_t row, const QString& name);

private:
    bool isTickable(const QModelIndex& index) const { return index.column() == 0 && !m_rows.ticks.empty(); }

    Table m_table;
    Rows m_rows;
    std::vector<std::size_t> m_shown;
    Colors m_colors;
};

} // namespace rigfit
