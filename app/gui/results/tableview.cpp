#include "app/gui/results/tableview.h"

#include "app/common/storage/files.h"
#include "app/common/tables/tabletext.h"
#include "app/common/wording/tr.h"
#include "app/gui/dialogs/filedialogs.h"
#include "app/gui/style/fonts.h"
#include "app/gui/style/icons.h"

#include <QAction>
#include <QClipboard>
#include <QCollator>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

#include <numeric>

namespace rigfit {
namespace {

/// Puts "Qwen3 8B" before "Qwen3 14B".
class NaturalOrder : public QSortFilterProxyModel {
public:
    explicit NaturalOrder(QObject* parent) : QSortFilterProxyModel(parent) { m_collator.setNumericMode(true); }

protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override
    {
        const QVariant first = left.data(sortRole());
        if (first.isValid() != right.data(sortRole()).isValid()) // empty cells come last, in either order
            return first.isValid() == (sortOrder() == Qt::AscendingOrder);
        if (first.userType() != QMetaType::QString)
            return QSortFilterProxyModel::lessThan(left, right);
        return m_collator(first.toString(), right.data(sortRole()).toString());
    }

private:
    QCollator m_collator;
};

/// Keeps text clear of a number in the column before it.
class Indented : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QString displayText(const QVariant& value, const QLocale& /*locale*/) const override
    {
        return QStringLiteral("  ") + value.toString();
    }
};

int totalWidth(const QList<int>& widths)
{
    return std::accumulate(widths.begin(), widths.end(), 0);
}

/// While there is too little room, details get no width, from the right. Then long texts are cut, which have tooltips.
/// Then ranges go, and last the texts are cut further.
void squeeze(QList<int>& widths, const Table& table, int room)
{
    const std::vector<std::size_t> shown = table.shownColumns();
    const auto narrow = [&](auto widthOf) {
        for (qsizetype index = widths.size() - 1; index >= 0 && totalWidth(widths) > room; --index)
            widths[index] = widthOf(table.columns[shown[index]], widths[index]);
    };
    narrow([](const Column& column, int width) { return column.isDetail ? 0 : width; });
    const auto cutTo = [&](int least) {
        narrow([&](const Column&, int width) {
            return std::max(width - (totalWidth(widths) - room), std::min(width, least));
        });
    };
    cutTo(170);
    narrow([](const Column& column, int width) { return column.kind == ColumnKind::Range ? 0 : width; });
    cutTo(110);
}

} // namespace

TableView::TableView(const char* name)
    : m_model(new TableModel(this)), m_sorted(new NaturalOrder(this)), m_copy(new QAction(this)),
      m_save(new QAction(this))
{
    setObjectName(name);
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(TableModel::sortRole);
    setModel(m_sorted);
    setItemDelegate(new Indented(this));
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setMinimumSectionSize(0);
    setSortingEnabled(true);
    setSelectionBehavior(SelectRows);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    setFrameShape(NoFrame);
    setEditTriggers(EditKeyPressed | SelectedClicked);
    m_copy->setIcon(icon("clipboard", QPalette::PlaceholderText));
    m_save->setIcon(icon("download", QPalette::PlaceholderText));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    m_copy->setShortcut(QKeySequence::Copy);
    m_copy->setShortcutContext(Qt::WidgetShortcut);
    addActions({m_copy, m_save});

    connect(m_copy, &QAction::triggered, this, &TableView::copy);
    connect(m_save, &QAction::triggered, this, &TableView::save);
    connect(m_model, &TableModel::ticked, this, &TableView::rowTicked);
    // After the editor has closed, since a new name may reshape the table.
    connect(m_model, &TableModel::renamed, this, &TableView::rowRenamed, Qt::QueuedConnection);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, [this](int section, Qt::SortOrder order) {
        const bool isColumn = section >= 0 && section < m_model->columnCount();
        m_sortedBy = isColumn ? std::optional(m_model->shownColumn(section)) : std::nullopt;
        m_order = order;
    });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &TableView::selectedRowChanged);
    connect(this, &QTableView::activated, this,
            [this](const QModelIndex& index) { Q_EMIT rowActivated(m_sorted->mapToSource(index).row()); });
}

void TableView::show(Table table, Theme theme, TableModel::Rows rows)
{
    const bool reshaped = m_model->setTable(std::move(table), std::move(rows), theme);
    if (reshaped)
        restoreSort();
    QString firstColumn;
    for (int row = 0; row < m_model->rowCount(); ++row)
        firstColumn += m_model->index(row, 0).data().toString();
    if (std::exchange(m_firstColumn, firstColumn) != firstColumn || reshaped)
        fitColumns();
    if (reshaped)
        Q_EMIT selectedRowChanged();
}

std::optional<std::size_t> TableView::selectedRow() const
{
    const QModelIndexList rows = selectionModel()->selectedRows();
    return rows.size() == 1 ? std::optional<std::size_t>(m_sorted->mapToSource(rows.front()).row()) : std::nullopt;
}

int TableView::wholeHeight() const
{
    return horizontalHeader()->sizeHint().height() + verticalHeader()->length() + 2 * frameWidth();
}

void TableView::retranslate()
{
    m_copy->setText(Tr::tr("Copy table"));
    m_save->setText(Tr::tr("Save as CSV…"));
    setAccessibleDescription(Tr::tr("Enter uses a row, Space ticks it, and F3 sorts by the current column."));
}

void TableView::copy() const
{
    QGuiApplication::clipboard()->setText(toTabSeparated(inShownOrder(selectionModel()->selectedRows().size() > 1)));
}

void TableView::save()
{
    const QString path = askWhereToSave(this, objectName(), {FileType::Csv});
    if (!path.isEmpty())
        reportingErrors(this, [&] { writeFile(path, toCsv(inShownOrder(false))); });
}

void TableView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void TableView::keyPressEvent(QKeyEvent* event)
{
    const QModelIndex first = currentIndex().siblingAtColumn(0);
    if (event->key() == Qt::Key_Space && first.flags().testFlag(Qt::ItemIsUserCheckable))
        model()->setData(first, first.data(Qt::CheckStateRole).toInt() == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                         Qt::CheckStateRole);
    else if (event->key() == Qt::Key_F3)
        sortByCurrentColumn();
    else
        QTableView::keyPressEvent(event);
}

Table TableView::inShownOrder(bool onlySelected) const
{
    Table ordered{.columns = table().columns};
    for (int row = 0; row < m_sorted->rowCount(); ++row) {
        if (!onlySelected || selectionModel()->isRowSelected(row))
            ordered.rows.push_back(table().rows[m_sorted->mapToSource(m_sorted->index(row, 0)).row()]);
    }
    return ordered;
}

/// By the longest text, which is far quicker than measuring every cell, and with room for bold type and a tick.
void TableView::fitColumns()
{
    constexpr int widest = 270;
    const QFontMetrics bold(bolded(font()));
    QList<int> widths;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        QString longest;
        for (int row = 0; row < m_model->rowCount(); ++row) {
            const QString text = m_model->index(row, column).data().toString();
            longest = text.size() > longest.size() ? text : longest;
        }
        const bool ticks = m_model->index(0, column).flags().testFlag(Qt::ItemIsUserCheckable);
        const int title =
            fontMetrics().size(0, m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()).width();
        widths << std::min(std::max(title + 16, bold.horizontalAdvance(longest) + (ticks ? 42 : 18)), widest);
    }
    squeeze(widths, table(), viewport()->width());
    const auto shown = static_cast<int>(widths.size() - widths.count(0));
    const int spare = std::max(viewport()->width() - totalWidth(widths), 0);
    for (int column = 0; column < widths.size(); ++column) {
        setColumnHidden(column, widths[column] == 0);
        if (widths[column] > 0)
            setColumnWidth(column, widths[column] + std::min(spare / shown, 60));
    }
}

void TableView::sortByCurrentColumn()
{
    const int column = std::max(currentIndex().column(), 0);
    const auto best = m_model->headerData(column, Qt::Horizontal, Qt::InitialSortOrderRole).value<Qt::SortOrder>();
    const auto worst = best == Qt::AscendingOrder ? Qt::DescendingOrder : Qt::AscendingOrder;
    sortByColumn(column, horizontalHeader()->sortIndicatorSection() == column && m_order == best ? worst : best);
}

void TableView::restoreSort()
{
    const std::optional<Column> wanted = m_sortedBy;
    int section = m_model->columnCount() - 1;
    while (section >= 0 && (!wanted || m_model->shownColumn(section).fullTitle() != wanted->fullTitle()))
        --section;
    sortByColumn(section, m_order);
    m_sortedBy = wanted;
}

} // namespace rigfit
