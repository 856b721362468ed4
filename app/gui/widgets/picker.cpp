#include "app/gui/widgets/picker.h"

#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"
#include "app/gui/style/fonts.h"
#include "app/gui/widgets/detaildelegate.h"
#include "app/gui/widgets/plaintext.h"
#include "app/gui/widgets/wheel.h"
#include "core/base/namewords.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStandardItemModel>
#include <QTimer>

#include <algorithm>
#include <array>

namespace rigfit {
namespace {

constexpr int keyRole = Qt::UserRole;
constexpr std::array steppingKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};

/// The label's first part. Where the items have no names of their own, only the group may tell two of them apart.
QString shortName(const Picker::Item& item)
{
    const QString name = item.label.section(QStringLiteral(" · "), 0, 0);
    return item.naming.names.empty() && item.group.contains(u'/') ? name + QStringLiteral(" (") + item.group + u')'
                                                                  : name;
}

Naming namingOfItem(const Picker::Item& item)
{
    Naming naming = item.naming;
    naming.names.insert(naming.names.begin(),
                        {shortName(item).toStdString(), item.label.toStdString(), item.key.toStdString()});
    return naming;
}

QStandardItem* rowOf(const Picker::Item& item, const QString& label)
{
    auto* row = new QStandardItem(label);
    row->setData(item.key, keyRole);
    row->setData(item.detail, DetailDelegate::detailRole);
    row->setToolTip(plainTip(item.tip));
    return row;
}

/// Has the list draw its rows' details, and returns the width of the longest row with a scroll bar.
int widthToShow(QAbstractItemView* list)
{
    if (dynamic_cast<DetailDelegate*>(list->itemDelegate()) == nullptr)
        list->setItemDelegate(new DetailDelegate(list));
    list->ensurePolished();
    QStyleOptionViewItem option;
    option.initFrom(list);
    option.font = list->font();
    int widest = 0;
    for (int row = 0; row < list->model()->rowCount(); ++row) // the view itself would measure only those in sight
        widest = std::max(widest, list->itemDelegate()->sizeHint(option, list->model()->index(row, 0)).width());
    return widest + 24;
}

} // namespace

Picker::Picker(const char* name) : m_matches(new QStandardItemModel(this)), m_completer(new QCompleter(m_matches, this))
{
    setObjectName(name);
    setEditable(true);
    setCompleter(nullptr);
    setInsertPolicy(NoInsert);
    setMaxVisibleItems(20);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    leaveWheelToParent(this);
    lineEdit()->setAcceptDrops(false); // a dropped file is for the window
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(12);

    connect(lineEdit(), &QLineEdit::textEdited, this, &Picker::search);
    connect(this, &QComboBox::activated, this, [this](int index) { pick(itemData(index, keyRole).toString()); });
    connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this, [this](const QModelIndex& index) {
        if (index.data(keyRole).isValid())
            pick(index.data(keyRole).toString());
    });
}

void Picker::setItems(std::function<std::vector<Item>()> list)
{
    m_list = std::move(list);
}

void Picker::showPopup()
{
    updateList();
    view()->setMinimumWidth(widthToShow(view()));
    QComboBox::showPopup();
}

void Picker::updateItems()
{
    if (!m_list)
        return;
    QList<QStandardItem*> rows;
    QString group;
    m_listed = std::exchange(m_list, {})();
    m_matcher.reset();
    for (const Item& item : m_listed) {
        if (item.group != std::exchange(group, item.group) && !group.isEmpty()) {
            rows << new QStandardItem(group);
            rows.back()->setFlags(Qt::NoItemFlags);
            rows.back()->setFont(bolded(font()));
        }
        rows << rowOf(item, item.label);
    }
    auto* items = new QStandardItemModel(this);
    items->appendColumn(rows);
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
    QAbstractItemView* popup = m_completer->popup();
    const bool confirms = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (confirms && popup->isVisible() && popup->currentIndex().data(keyRole).isValid()) {
        event->ignore(); // leaves the key to the completer
    } else if (confirms || event->key() == Qt::Key_Escape) {
        const QString text = currentText().trimmed(); // closing the list can move the focus, which restores the label
        popup->hide();
        if (confirms && !text.isEmpty() && text != m_label)
            confirm(text);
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

const NameMatcher& Picker::matcher()
{
    updateItems();
    if (!m_matcher) {
        std::vector<Naming> namings(m_listed.size());
        std::ranges::transform(m_listed, namings.begin(), namingOfItem);
        m_matcher.emplace(namings);
    }
    return *m_matcher;
}

bool Picker::isAddress(const QString& text) const
{
    return std::ranges::any_of(m_addressMarks, [&](QChar mark) { return text.contains(mark); });
}

void Picker::search(const QString& text)
{
    QAbstractItemView* popup = m_completer->popup();
    if (text.trimmed().isEmpty()) {
        popup->hide();
        return;
    }
    const NameMatch found = matcher().match(text.toStdString());
    QList<QStandardItem*> rows;
    for (const std::size_t place : found.related) {
        const Item& item = m_listed[place];
        // The list of matches has no headings.
        const bool needsGroup = !item.label.startsWith(shortName(item));
        rows << rowOf(item, needsGroup ? joinedWithDots({item.label, item.group}) : item.label);
    }
    if (rows.isEmpty()) {
        rows << new QStandardItem(isAddress(text) ? Tr::tr("Press Enter to look it up") : Tr::tr("No match"));
        rows.back()->setFlags(Qt::NoItemFlags);
    }
    m_matches->clear();
    m_matches->appendColumn(rows);
    m_completer->complete(QRect(0, 0, std::max(width(), widthToShow(popup)), height()));

    // A begun word may stand for the only name that has it. A number may not: a P4 is no P40.
    const bool isOnlyWord = found.related.size() == 1 && std::ranges::none_of(foldedName(text.toStdString()), isDigit);
    const bool takesFirst = (found.isSure || isOnlyWord) && !isAddress(text);
    popup->setCurrentIndex(takesFirst ? popup->model()->index(0, 0) : QModelIndex());
}

void Picker::confirm(const QString& text)
{
    try {
        const std::size_t place = matcher().choose(accessibleName().toStdString(), text.toStdString());
        if (isAddress(text))
            throwAmbiguousName(accessibleName().toStdString(), text.toStdString(),
                               std::array{shortName(m_listed[place]).toStdString()});
        pick(QString(m_listed[place].key)); // a copy, since the pick may list the items anew
    } catch (const Error& error) {
        Q_EMIT unmatched(error, text);
    }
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
