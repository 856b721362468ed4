#include "app/gui/widgets/picker.h"

#include "app/gui/style/fonts.h"
#include "app/gui/widgets/plaintext.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QTimer>

#include <algorithm>
#include <array>

namespace rigfit {
namespace {

constexpr int keyRole = Qt::UserRole;
constexpr int searchRole = Qt::UserRole + 1;
constexpr std::array steppingKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};

} // namespace

Picker::Picker(const char* name)
    : m_matches(new QSortFilterProxyModel(this)), m_completer(new QCompleter(m_matches, this))
{
    setObjectName(name);
    setEditable(true);
    setCompleter(nullptr);
    setInsertPolicy(NoInsert);
    setMaxVisibleItems(20);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFocusPolicy(Qt::StrongFocus);
    lineEdit()->setAcceptDrops(false); // a dropped file is for the window
    m_matches->setFilterRole(searchRole);
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(12);

    connect(lineEdit(), &QLineEdit::textEdited, this, &Picker::search);
    connect(this, &QComboBox::activated, this, [this](int index) { pick(itemData(index, keyRole).toString()); });
    connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            [this](const QModelIndex& index) { pick(index.data(keyRole).toString()); });
}

void Picker::setItems(std::function<std::vector<Item>()> list)
{
    m_list = std::move(list);
}

void Picker::showPopup()
{
    updateList();
    QComboBox::showPopup();
}

void Picker::updateItems()
{
    if (!m_list)
        return;
    QList<QStandardItem*> rows;
    QString group;
    for (const Item& item : std::exchange(m_list, {})()) {
        if (item.group != std::exchange(group, item.group) && !group.isEmpty()) {
            rows << new QStandardItem(group);
            rows.back()->setFlags(Qt::NoItemFlags);
            rows.back()->setFont(bolded(font()));
        }
        rows << new QStandardItem(item.label);
        rows.back()->setData(item.key, keyRole);
        rows.back()->setData(item.label + u' ' + item.key + u' ' + item.group.section(u' ', 0, 0), searchRole);
        rows.back()->setToolTip(plainTip(item.tip));
    }
    auto* items = new QStandardItemModel(this);
    items->appendColumn(rows);
    m_matches->setSourceModel(items);
    if (m_items != model()) // the combo box deletes its own when it gets another
        delete m_items;
    m_items = items;
}

void Picker::updateList()
{
    updateItems();
    if (m_items && m_items != model()) {
        setModel(m_items);
        restore();
    }
}

void Picker::setCurrent(const QString& key, const QString& label)
{
    if (key == m_key && label == m_label)
        return;
    m_key = key;
    m_label = label;
    restore();
}

void Picker::focusInEvent(QFocusEvent* event)
{
    QComboBox::focusInEvent(event);
    if (event->reason() == Qt::MouseFocusReason) // after the click has placed the cursor
        QTimer::singleShot(0, lineEdit(), &QLineEdit::selectAll);
}

void Picker::focusOutEvent(QFocusEvent* event)
{
    if (event->reason() != Qt::PopupFocusReason)
        restore();
    QComboBox::focusOutEvent(event);
}

void Picker::keyPressEvent(QKeyEvent* event)
{
    const bool confirms = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (confirms && m_completer->popup()->isVisible()) {
        event->ignore(); // leaves the key to the completer
    } else if (confirms || event->key() == Qt::Key_Escape) {
        m_completer->popup()->hide();
        restore();
        lineEdit()->selectAll();
    } else {
        if (std::ranges::count(steppingKeys, event->key()) > 0)
            updateList();
        // A letter starts a new search, even where a click or the window's opening has left the name unselected.
        if (currentText() == m_label && !event->text().isEmpty() && event->text().front().isLetterOrNumber())
            lineEdit()->selectAll();
        QComboBox::keyPressEvent(event);
    }
}

/// Scrolling the side panel must not change the model under the pointer.
void Picker::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

void Picker::search(const QString& text)
{
    updateItems();
    QString pattern = QStringLiteral("^(?=.)");
    const QStringList words = text.normalized(QString::NormalizationForm_KC).split(u' ', Qt::SkipEmptyParts);
    for (const QString& word : words)
        pattern += QStringLiteral("(?=.*%1)").arg(QRegularExpression::escape(word));
    m_matches->setFilterRegularExpression(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    QAbstractItemView* popup = m_completer->popup();
    if (m_matches->rowCount() == 0) {
        popup->hide();
        return;
    }
    popup->ensurePolished();
    m_completer->complete(QRect(0, 0, std::max(width(), popup->sizeHintForColumn(0) + 24), height()));

    // Enter takes the shortest name that holds the text as typed: RTX 3090 before RTX 3090 Ti.
    const QAbstractItemModel* shown = popup->model();
    const auto rank = [&](int row) {
        const QString label = shown->index(row, 0).data().toString();
        return std::pair(!label.endsWith(words.value(words.size() - 1), Qt::CaseInsensitive), label.size());
    };
    int best = 0;
    for (int row = 1; row < shown->rowCount(); ++row)
        best = rank(row) < rank(best) ? row : best;
    popup->setCurrentIndex(shown->index(best, 0));
}

void Picker::pick(const QString& key)
{
    Q_EMIT picked(key);
    restore();
    if (hasFocus())
        lineEdit()->selectAll();
}

void Picker::restore()
{
    setCurrentIndex(m_key.isEmpty() ? -1 : findData(m_key, keyRole));
    setEditText(m_label);
    // A long name keeps its telling end in view: 16 GB or 8 GB.
    lineEdit()->end(false);
}

} // namespace rigfit
