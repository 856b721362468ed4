#include "app/gui/charts/annotations.h"

#include <QPainter>

#include <algorithm>
#include <limits>
#include <ranges>

namespace rigfit {
namespace {

constexpr double margin = FigureLayout::margin;
constexpr double gap = FigureLayout::gap;
constexpr double symbolWidth = FigureLayout::symbolWidth;

void paintSymbol(QPainter& painter, QPointF centre, const QColor& color, Symbol symbol, const QColor& outline,
                 double radius = 5)
{
    painter.setPen(QPen(outline, 1));
    painter.setBrush(color);
    if (symbol == Symbol::Square) {
        painter.fillRect(QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)), color);
    } else if (symbol == Symbol::Dot) {
        painter.drawEllipse(centre, radius, radius);
    } else if (symbol == Symbol::Diamond) {
        const QPointF across(radius + 1.5, 0);
        const QPointF up(0, radius + 1.5);
        painter.drawPolygon(QPolygonF({centre - across, centre - up, centre + across, centre + up}));
    } else {
        painter.setPen(penFor(color, symbol));
        painter.drawLine(centre - QPointF(symbolWidth / 2, 0), centre + QPointF(symbolWidth / 2, 0));
    }
}

/// A line that enters a box either ends in it or crosses one of its diagonals.
bool passesThrough(const QLineF& line, const QRectF& box)
{
    const auto crosses = [&](QPointF from, QPointF to) {
        return line.intersects({from, to}, nullptr) == QLineF::BoundedIntersection;
    };
    return box.contains(line.p1()) || box.contains(line.p2()) || crosses(box.topLeft(), box.bottomRight()) ||
           crosses(box.bottomLeft(), box.topRight());
}

} // namespace

QPen penFor(const QColor& color, Symbol stroke)
{
    QPen pen(color, 2, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (stroke == Symbol::DashedLine)
        pen.setDashPattern({3, 1.5});
    if (stroke == Symbol::DottedLine)
        pen.setDashPattern({1, 1.5});
    return pen;
}

Annotations::Annotations(const Figure& figure, const FigureLayout& layout, const Colors& colors)
    : m_figure(figure), m_layout(layout), m_plot(layout.plot), m_colors(colors)
{
}

void Annotations::paintBehind(QPainter& painter) const
{
    for (const Rule& rule : m_figure.rules) {
        QColor shade = rule.color;
        shade.setAlpha(22);
        if (rule.shadedUntil)
            painter.fillRect(QRectF(QPointF(m_layout.xOf(rule.position), m_plot.top()),
                                    QPointF(m_layout.xOf(*rule.shadedUntil), m_plot.bottom())),
                             shade);
    }
    for (const Tick& tick : m_figure.x.ticks)
        painter.fillRect(QRectF(std::round(m_layout.xOf(tick.position)), m_plot.top(), 1, m_plot.height()),
                         m_colors.grid);
    for (const Tick& tick : m_figure.y.ticks)
        if (tick.hasLine)
            painter.fillRect(QRectF(m_plot.left(), std::round(m_layout.yOf(tick.position)), m_plot.width(), 1),
                             m_colors.grid);
}

void Annotations::paintOver(QPainter& painter) const
{
    paintYAxis(painter);
    for (std::size_t row = 0; row < m_figure.bars.size(); ++row)
        paintBar(painter, m_figure.bars[row], m_plot.top() + static_cast<double>(row) * m_layout.rowHeight());
    std::vector<QRectF> taken;
    paintRules(painter);
    paintMarks(painter, taken);
    paintRuleLabels(painter, taken);
}

void Annotations::paintFrame(QPainter& painter) const
{
    painter.fillRect(QRectF(QPointF(), m_layout.size), m_colors.background);
    for (const FigureLayout::Paragraph* paragraph : {&m_layout.title, &m_layout.subtitle, &m_layout.footnote}) {
        painter.setPen(paragraph == &m_layout.title ? m_colors.text : m_colors.faintText);
        painter.setFont(paragraph->font);
        painter.drawText(paragraph->box, FigureLayout::wrapped, paragraph->text);
    }
    painter.setFont(m_layout.font);
    for (const FigureLayout::LineName& name : m_layout.lineNames) {
        const bool isPale = m_colors.background.lightness() > 128 && qGray(name.entry->color.rgb()) > 125;
        painter.setPen(isPale ? name.entry->color.darker(145) : name.entry->color);
        painter.drawText(name.box, FigureLayout::wrapped | Qt::TextDontClip, name.entry->label);
    }
    for (const auto& [shown, box] : m_layout.legend) {
        const LegendEntry& entry = *shown;
        paintSymbol(painter, {box.left() + symbolWidth / 2, box.center().y()}, entry.color, entry.symbol,
                    m_colors.background);
        painter.setPen(m_colors.text);
        const QRectF label = box.adjusted(symbolWidth + 4, 0, 0, 0);
        painter.drawText(label, Qt::AlignVCenter | Qt::TextDontClip,
                         m_layout.metrics.elidedText(entry.label, Qt::ElideMiddle, label.width()));
    }
    paintXAxis(painter);
}

void Annotations::paintXAxis(QPainter& painter) const
{
    painter.setPen(m_colors.faintText);
    double widest = 0;
    for (const Tick& tick : m_figure.x.ticks)
        widest = std::max(widest, m_layout.metrics.horizontalAdvance(tick.label));
    double lastX = -m_layout.size.width();
    for (const Tick& tick : m_figure.x.ticks) {
        const double x = m_layout.xOf(tick.position);
        if (x - lastX < widest + gap)
            continue;
        lastX = x;
        painter.drawText(QRectF(x - widest, m_layout.axisBottom() + 3, 2 * widest, m_layout.line), Qt::AlignCenter,
                         tick.label);
    }
    painter.drawText(QRectF(0, m_layout.axisBottom() + m_layout.line + 3, m_layout.size.width(), m_layout.line),
                     Qt::AlignCenter, m_figure.x.title);
}

void Annotations::paintYAxis(QPainter& painter) const
{
    painter.setFont(m_layout.font);
    painter.setPen(m_colors.faintText);
    double lastY = std::numeric_limits<double>::max();
    for (const Tick& tick : m_figure.y.ticks) {
        const double y = m_layout.yOf(tick.position);
        if (tick.label.isEmpty() || lastY - y < m_layout.font.pixelSize())
            continue;
        lastY = y;
        painter.drawText(QRectF(0, y - m_layout.line / 2, m_plot.left() - gap, m_layout.line),
                         Qt::AlignRight | Qt::AlignVCenter, tick.label);
    }
    painter.drawText(QRectF(margin, m_plot.top() - m_layout.line - 1.5 * gap, m_layout.size.width(), m_layout.line),
                     Qt::AlignVCenter, m_figure.y.title);
}

void Annotations::paintBar(QPainter& painter, const Bar& bar, double top) const
{
    const QRectF row(m_plot.left(), top, m_plot.width(), m_layout.rowHeight());
    const auto xOf = [&](double value) { return std::min(m_layout.xOf(value), m_plot.right()); };
    if (bar.limit > 0 && bar.limit <= m_figure.x.most) {
        painter.setPen(penFor(m_colors.limit, Symbol::Line));
        painter.drawLine(QPointF(xOf(bar.limit), row.top()), QPointF(xOf(bar.limit), row.bottom()));
    }

    painter.setFont(m_layout.font);
    double start = 0;
    for (std::size_t part = 0; part < bar.parts.size(); ++part) {
        QRectF box(QPointF(xOf(start), row.top()), QPointF(xOf(start + bar.parts[part]), row.bottom()));
        start += bar.parts[part];
        // A label keeps to the wider side of the limit's line.
        if (const double limit = xOf(bar.limit); bar.limit > 0 && limit > box.left() && limit < box.right())
            box = limit > box.center().x() ? box.adjusted(0, 0, limit - box.right(), 0)
                                           : box.adjusted(limit - box.left(), 0, 0, 0);
        const QString& label = bar.partLabels[static_cast<qsizetype>(part)];
        if (m_layout.metrics.horizontalAdvance(label) + 4 <= box.width()) {
            painter.setPen(inkOn(m_figure.partColors[part]));
            painter.drawText(box, Qt::AlignCenter, label);
        }
    }
    if (start > m_figure.x.most) { // a break, to show that the bar goes on
        painter.setPen(QPen(m_colors.background, 3));
        for (const double x : {m_plot.right() - 7, m_plot.right() - 14})
            painter.drawLine(QPointF(x + 2, row.top() + 2), QPointF(x - 2, row.bottom() - 2));
    }

    const QFont& font = bar.emphasized ? m_layout.bold : m_layout.font;
    const QRectF gutter(margin, row.top(), m_plot.left() - gap - margin, row.height());
    const bool wraps =
        QFontMetricsF(font).boundingRect(gutter, FigureLayout::wrapped, bar.label).height() <= row.height();
    painter.setFont(font);
    painter.setPen(m_colors.text);
    painter.drawText(gutter, Qt::AlignRight | Qt::AlignVCenter | Qt::TextWordWrap,
                     wraps ? bar.label : QFontMetricsF(font).elidedText(bar.label, Qt::ElideMiddle, gutter.width()));
    const QRectF total(m_plot.right(), row.top(), m_layout.totalsWidth, row.height());
    painter.drawText(total, Qt::AlignRight | Qt::AlignVCenter, bar.totalLabel);
    painter.setPen(bar.verdictColor);
    painter.drawText(total.translated(m_layout.totalsWidth + gap, 0), Qt::AlignVCenter | Qt::TextDontClip,
                     bar.verdictLabel);
}

void Annotations::paintRules(QPainter& painter) const
{
    for (const Rule& rule : std::views::reverse(m_figure.rules)) {
        const double x = m_layout.xOf(rule.position);
        painter.setPen(QPen(rule.color, rule.isAnswer ? 2 : 1,
                            rule.shadedUntil || rule.isAnswer ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap));
        painter.drawLine(QPointF(x, m_plot.top()), QPointF(x, m_plot.bottom()));
    }
}

void Annotations::paintRuleLabels(QPainter& painter, std::vector<QRectF>& taken) const
{
    for (const Rule& rule : m_figure.rules) {
        if (rule.label.isEmpty())
            continue;
        const double x = m_layout.xOf(rule.position);
        QRectF box(x + 3, m_plot.top() + 2, m_layout.metrics.horizontalAdvance(rule.label) + 4, m_layout.line - 2);
        if (box.right() > m_plot.right() || (rule.isAnswer && x - 3 - box.width() >= m_plot.left()))
            box.moveRight(std::max(x - 3, m_plot.left() + box.width()));
        std::vector<QRectF> places;
        for (; box.bottom() < m_plot.bottom(); box.translate(0, gap))
            places.push_back(box);
        paintLabel(painter, rule.label, rule.color, std::move(places), taken);
    }
}

void Annotations::paintMarks(QPainter& painter, std::vector<QRectF>& taken) const
{
    for (const Mark& mark : std::views::reverse(m_figure.marks)) {
        const QPointF at = m_layout.toPosition(mark.at);
        paintSymbol(painter, at, mark.color, mark.symbol, m_colors.background, mark.small ? 3.5 : 5);
        if (!mark.small)
            taken.emplace_back(at - QPointF(5, 5), QSizeF(10, 10));
    }
    for (const Mark& mark : m_figure.marks) {
        if (mark.label.isEmpty())
            continue;
        const QSizeF size(m_layout.metrics.horizontalAdvance(mark.label) + 4, m_layout.line - 2);
        const double left = -size.width() - gap;
        const double above = -size.height() - 3;
        const QRectF box(m_layout.toPosition(mark.at), size);
        std::vector places{box.translated(gap, above),
                           box.translated(left, above),
                           box.translated(gap, 3),
                           box.translated(left, 3),
                           box.translated(gap, -size.height() / 2),
                           box.translated(left, -size.height() / 2),
                           box.translated(-size.width() / 2, above - 3),
                           box.translated(-size.width() / 2, 6)};
        // Flush with the plot's edge, for a long label near it; and last a little further off.
        const double flush = std::clamp(m_plot.right() + margin - 1 - box.right(), left, gap);
        places.insert(places.end(), {box.translated(flush, above - 3), box.translated(flush, 6),
                                     box.translated(flush, above - 2 * gap), box.translated(flush, 3 * gap)});
        paintLabel(painter, mark.label, m_colors.text, std::move(places), taken);
    }
}

bool Annotations::coversCurve(const QRectF& box) const
{
    const QRectF values = QRectF(m_layout.toValues(box.topLeft()), m_layout.toValues(box.bottomRight())).normalized();
    return std::ranges::any_of(m_figure.curves, [&](const Curve& curve) {
        return std::ranges::adjacent_find(curve.points, [&](QPointF from, QPointF to) {
                   return passesThrough({from, to}, values);
               }) != curve.points.end();
    });
}

void Annotations::paintLabel(QPainter& painter, const QString& text, const QColor& color, std::vector<QRectF> places,
                             std::vector<QRectF>& taken) const
{
    std::erase_if(places, [&](const QRectF& place) {
        return !m_plot.adjusted(-1, -gap, margin, 1).contains(place) ||
               std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(place); });
    });
    if (places.empty())
        return;
    const auto clear = std::ranges::find_if(places, [&](const QRectF& place) { return !coversCurve(place); });
    const QRectF box = clear == places.end() ? places.front() : *clear;
    painter.setFont(m_layout.font);
    QColor backing = m_colors.background;
    backing.setAlpha(200);
    painter.fillRect(box, backing);
    painter.setPen(color);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
    taken.push_back(box);
}

} // namespace rigfit
