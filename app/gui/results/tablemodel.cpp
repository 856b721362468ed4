#include "app/gui/results/tablemodel.h"

#include "app/gui/style/fonts.h"
#include "app/gui/widgets/plaintext.h"

namespace rigfit {
namespace {

QVariant alignmentOf(const Column& column)
{
    return static_cast<int>((column.isNumeric() ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

/// An empty cell is invalid.
QVariant sortKeyOf(const Cell& cell, const Column& column)
{
    if (cell.verdict)
        return static_cast<int>(*cell.verdict);
    if (column.isNumeric())
        return cell.number ? QVariant(*cell.number) : QVariant();
    return cell.text.isEmpty() ? QVariant() : cell.text;
}

} // namespace

bool TableModel::setTable(Table table, Rows rows, Theme theme)
{
    std::vector<std::size_t> shown = table.shownColumns();
    const bool reshaped =
        shown != m_shown || table.columns != m_table.columns || table.rows.size() != m_table.rows.size();
    if (reshaped)
        beginResetModel();
    m_table = std::move(table);
    m_rows = std::move(rows);
    m_shown = std::move(shown);
    m_colors = Colors::of(theme);
    if (reshaped)
        endResetModel();
    else if (rowCount() > 0 && columnCount() > 0)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    return reshaped;
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Column& column = m_table.columns[m_shown[index.column()]];
    const Cell& cell = m_table.rows[index.row()][m_shown[index.column()]];
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return cell.shown();
    case Qt::ToolTipRole: return column.isNumeric() ? QVariant() : plainTip(cell.shown());
    case Qt::TextAlignmentRole: return alignmentOf(column);
    case Qt::ForegroundRole: return cell.verdict ? m_colors.verdict(*cell.verdict) : QVariant();
    case sortRole: return sortKeyOf(cell, column);
    default: break;
    }
    if (role == Qt::CheckStateRole && isTickable(index))
        return m_rows.ticks[index.row()] ? Qt::Checked : Qt::Unchecked;
    if (role == Qt::FontRole && m_rows.current == static_cast<std::size_t>(index.row()))
        return bolded({});
    return {};
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const Column& column = m_table.columns[m_shown[section]];
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(column);
    if (role == Qt::InitialSortOrderRole)
        return column.moreIsBetter ? Qt::DescendingOrder : Qt::AscendingOrder;
    if (role == Qt::ForegroundRole)
        return m_colors.faintText;
    if (role != Qt::DisplayRole)
        return {};
    // Two lines keep the columns narrow: the unit goes under the title, or else a title breaks at its middle.
    if (!column.unit.isEmpty())
        return QString(column.title + u'\n' + column.unit);
    QString title = column.title;
    const qsizetype before = title.lastIndexOf(u' ', title.size() / 2 + 1);
    const qsizetype space = before < 0 ? title.indexOf(u' ') : before;
    if (!column.isNumeric())
        return QString(QStringLiteral("  ") + title);
    return space < 0 ? title : title.replace(space, 1, u'\n');
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const
{
    Qt::ItemFlags all = QAbstractTableModel::flags(index);
    all.setFlag(Qt::ItemIsUserCheckable, isTickable(index));
    all.setFlag(Qt::ItemIsEditable, index.column() == 0 && m_rows.areNamed);
    return all;
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role == Qt::EditRole && flags(index).testFlag(Qt::ItemIsEditable)) {
        if (value != data(index, role))
            Q_EMIT renamed(index.row(), value.toString().simplified());
        return true;
    }
    if (role != Qt::CheckStateRole || !index.isValid() || !isTickable(index))
        return false;
    Q_EMIT ticked(index.row(), value.toInt() == Qt::Checked);
    return true;
}

} // namespace rigfit
