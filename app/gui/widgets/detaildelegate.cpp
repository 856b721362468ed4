#include "app/gui/widgets/detaildelegate.h"

#include <QPainter>

namespace rigfit {
namespace {

constexpr int detailGap = 16;
constexpr int detailMargin = 4;

} // namespace

void DetailDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    const int label = QStyledItemDelegate::sizeHint(option, index).width();
    const QRect room = option.rect.adjusted(label, 0, -detailMargin, 0);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    painter->setFont(option.font);
    painter->setPen(option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::PlaceholderText));
    painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter,
                      option.fontMetrics.elidedText(index.data(detailRole).toString(), Qt::ElideRight, room.width()));
    painter->restore();
}

QSize DetailDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QString detail = index.data(detailRole).toString();
    const int more = detail.isEmpty() ? 0 : detailGap + option.fontMetrics.horizontalAdvance(detail) + detailMargin;
    return QStyledItemDelegate::sizeHint(option, index) + QSize(more, 0);
}

} // namespace rigfit
