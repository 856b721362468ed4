#pragma once

#include <QStyledItemDelegate>

namespace rigfit {

/// Draws a list's rows with a quieter text at their right end.
class DetailDelegate : public QStyledItemDelegate {
public:
    /// Screen readers say it too.
    static constexpr int detailRole = Qt::AccessibleDescriptionRole;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace rigfit
