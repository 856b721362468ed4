#include "app/gui/charts/annotations.h"

#include <QCache>
#include <QPainter>

#include <algorithm>
#include <numeric>
#include <ranges>

namespace rigfit {
namespace {

constexpr double margin = 12;
constexpr double gap = 6;
constexpr double symbolWidth = 20;
constexpr int wrapped = Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap;

QFont styled(QFont font, int pixels, bool bold)
{
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting); // so that text is as wide at any scale of export
    return font;
}

/// Remembered, because shaping text is slow and a drag changes little of it.
double wrappedHeight(const QString& text, const QFont& font, double width)
{
    static QCache<QString, double> heights(64);
    const QString key = QString::number(font.pixelSize()) + u' ' + QString::number(width) + u' ' + text;
    if (const double* known = heights.object(key))
        return *known;
    const double height = std::ceil(QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 0), wrapped, text).height());
    heights.insert(key, new double(height));
    return height;
}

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

Annotations::Annotations(const Figure& figure, const Colors& colors, const QFont& font, QSizeF size)
    : m_figure(figure), m_colors(colors), m_font(styled(font, 12, false)), m_bold(styled(font, 12, true)),
      m_titleFont(styled(font, 14, true)), m_small(styled(font, 11, false)), m_metrics(m_font), m_size(size),
      m_line(m_metrics.height()), m_title(textBlock(figure.title, m_titleFont, margin - 2)),
      m_subtitle(textBlock(figure.subtitle, m_font, m_title.bottom())),
      m_footnote(textBlock(figure.footnote, m_small, 0))
{
    m_footnote.moveBottom(size.height() - gap);
    const bool hasBars = !figure.bars.empty();
    const double top = layOutLegend(m_subtitle.bottom() + gap) + (hasBars ? gap : m_line + 2 * gap);
    const double bottom = m_footnote.top() - 2 * m_line - 2 * gap;
    const double left = margin + gutterWidth() + gap;
    m_totalsWidth = gap + widestOf(&Bar::totalLabel);
    const double right =
        size.width() - margin - (hasBars ? m_totalsWidth + gap + widestOf(&Bar::verdictLabel) : 2 * gap);
    m_plot = QRectF(left, top, std::max(right - left, 1.0), std::max(bottom - top, 1.0));
}

double Annotations::comfortableHeight() const
{
    constexpr double leastPlotHeight = 130;
    return m_size.height() - m_plot.height() +
           std::max(leastPlotHeight, static_cast<double>(m_figure.bars.size()) * (m_line + 2));
}

QPointF Annotations::toValues(QPointF position) const
{
    const auto& [x, y] = std::tie(m_figure.x, m_figure.y);
    const double across = x.least + (position.x() - m_plot.left()) / m_plot.width() * (x.most - x.least);
    if (!m_figure.bars.empty())
        return {across, (position.y() - m_plot.top()) / rowHeight()};
    return {across, y.least + (m_plot.bottom() - position.y()) / m_plot.height() * (y.most - y.least)};
}

QPointF Annotations::toPosition(QPointF values) const
{
    const auto& [x, y] = std::tie(m_figure.x, m_figure.y);
    return {m_plot.left() + (values.x() - x.least) / (x.most - x.least) * m_plot.width(),
            m_plot.bottom() - (values.y() - y.least) / (y.most - y.least) * m_plot.height()};
}

QRectF Annotations::textBlock(const QString& text, const QFont& font, double top) const
{
    const double width = m_size.width() - 2 * margin;
    return {margin, top, width, text.isEmpty() ? 0 : wrappedHeight(text, font, width)};
}

double Annotations::layOutLegend(double top)
{
    QPointF next(margin, top);
    for (const LegendEntry& entry : m_figure.legend) {
        const double width =
            std::min(symbolWidth + 4 + m_metrics.horizontalAdvance(entry.label) + 1, m_size.width() - 2 * margin);
        if (next.x() + width > m_size.width() - margin && next.x() > margin)
            next = {margin, next.y() + m_line};
        m_legend.emplace_back(next, QSizeF(width, m_line));
        next.rx() += width + 2 * gap;
    }
    return m_legend.empty() ? top : m_legend.back().bottom();
}

double Annotations::gutterWidth() const
{
    double widest = widestOf(&Bar::label) + 1;
    for (const Tick& tick : m_figure.y.ticks)
        widest = std::max(widest, m_metrics.horizontalAdvance(tick.label) + 1);
    return std::min(widest, m_size.width() * 0.36);
}

double Annotations::widestOf(QString Bar::* label) const
{
    const QFontMetricsF bold(m_bold);
    double widest = 0;
    for (const Bar& bar : m_figure.bars)
        widest = std::max(widest, bold.horizontalAdvance(bar.*label));
    return widest;
}

void Annotations::paintBehind(QPainter& painter) const
{
    painter.fillRect(QRectF(QPointF(), m_size), m_colors.background);
    for (const Rule& rule : m_figure.rules) {
        QColor shade = rule.color;
        shade.setAlpha(22);
        if (rule.shadesBeyond)
            painter.fillRect(QRectF(QPointF(toPosition({rule.position, 0}).x(), m_plot.top()), m_plot.bottomRight()),
                             shade);
    }
    for (const Tick& tick : m_figure.x.ticks)
        painter.fillRect(QRectF(std::round(toPosition({tick.position, 0}).x()), m_plot.top(), 1, m_plot.height()),
                         m_colors.grid);
    for (const Tick& tick : m_figure.y.ticks)
        painter.fillRect(QRectF(m_plot.left(), std::round(toPosition({0, tick.position}).y()), m_plot.width(), 1),
                         m_colors.grid);
}

void Annotations::paintOver(QPainter& painter) const
{
    paintFrame(painter);
    paintAxes(painter);
    for (std::size_t row = 0; row < m_figure.bars.size(); ++row)
        paintBar(painter, m_figure.bars[row], m_plot.top() + static_cast<double>(row) * rowHeight());
    std::vector<QRectF> taken;
    paintRules(painter, taken);
    paintMarks(painter, taken);
}

void Annotations::paintFrame(QPainter& painter) const
{
    painter.setPen(m_colors.text);
    painter.setFont(m_titleFont);
    painter.drawText(m_title, wrapped, m_figure.title);
    painter.setPen(m_colors.faintText);
    painter.setFont(m_small);
    painter.drawText(m_footnote, wrapped, m_figure.footnote);
    painter.setFont(m_font);
    painter.drawText(m_subtitle, wrapped, m_figure.subtitle);
    for (std::size_t index = 0; index < m_legend.size(); ++index) {
        const LegendEntry& entry = m_figure.legend[index];
        const QRectF& box = m_legend[index];
        paintSymbol(painter, {box.left() + symbolWidth / 2, box.center().y()}, entry.color, entry.symbol,
                    m_colors.background);
        painter.setPen(m_colors.text);
        const QRectF label = box.adjusted(symbolWidth + 4, 0, 0, 0);
        painter.drawText(label, Qt::AlignVCenter | Qt::TextDontClip,
                         m_metrics.elidedText(entry.label, Qt::ElideMiddle, label.width()));
    }
}

void Annotations::paintAxes(QPainter& painter) const
{
    painter.setPen(m_colors.faintText);
    double widest = 0;
    for (const Tick& tick : m_figure.x.ticks)
        widest = std::max(widest, m_metrics.horizontalAdvance(tick.label));
    double lastX = -m_size.width();
    for (const Tick& tick : m_figure.x.ticks) {
        const double x = toPosition({tick.position, 0}).x();
        if (x - lastX < widest + gap)
            continue;
        lastX = x;
        painter.drawText(QRectF(x - widest, m_plot.bottom() + 3, 2 * widest, m_line), Qt::AlignCenter, tick.label);
    }
    for (const Tick& tick : m_figure.y.ticks) {
        const QRectF box(0, toPosition({0, tick.position}).y() - m_line / 2, m_plot.left() - gap, m_line);
        painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, tick.label);
    }
    painter.drawText(QRectF(0, m_plot.bottom() + m_line + 3, m_size.width(), m_line), Qt::AlignCenter,
                     m_figure.x.title);
    painter.drawText(QRectF(margin, m_plot.top() - m_line - 1.5 * gap, m_size.width(), m_line), Qt::AlignVCenter,
                     m_figure.y.title);
}

void Annotations::paintBar(QPainter& painter, const Bar& bar, double top) const
{
    const QRectF row(m_plot.left(), top, m_plot.width(), rowHeight());
    const auto xOf = [&](double value) { return std::min(toPosition({value, 0}).x(), m_plot.right()); };
    if (bar.limit > 0 && bar.limit <= m_figure.x.most) {
        painter.setPen(penFor(m_colors.limit, Symbol::Line));
        painter.drawLine(QPointF(xOf(bar.limit), row.top()), QPointF(xOf(bar.limit), row.bottom()));
    }

    painter.setFont(m_font);
    double start = 0;
    for (std::size_t part = 0; part < bar.parts.size(); ++part) {
        QRectF box(QPointF(xOf(start), row.top()), QPointF(xOf(start + bar.parts[part]), row.bottom()));
        start += bar.parts[part];
        // A label keeps to the wider side of the limit's line.
        if (const double limit = xOf(bar.limit); bar.limit > 0 && limit > box.left() && limit < box.right())
            box = limit > box.center().x() ? box.adjusted(0, 0, limit - box.right(), 0)
                                           : box.adjusted(limit - box.left(), 0, 0, 0);
        const QString& label = bar.partLabels[static_cast<qsizetype>(part)];
        if (m_metrics.horizontalAdvance(label) + 4 <= box.width()) {
            painter.setPen(inkOn(m_figure.partColors[part]));
            painter.drawText(box, Qt::AlignCenter, label);
        }
    }
    if (start > m_figure.x.most) { // a break, to show that the bar goes on
        painter.setPen(QPen(m_colors.background, 3));
        for (const double x : {m_plot.right() - 7, m_plot.right() - 14})
            painter.drawLine(QPointF(x + 2, row.top() + 2), QPointF(x - 2, row.bottom() - 2));
    }

    const QFont& font = bar.emphasized ? m_bold : m_font;
    const QRectF gutter(margin, row.top(), m_plot.left() - gap - margin, row.height());
    const bool wraps = QFontMetricsF(font).boundingRect(gutter, wrapped, bar.label).height() <= row.height();
    painter.setFont(font);
    painter.setPen(m_colors.text);
    painter.drawText(gutter, Qt::AlignRight | Qt::AlignVCenter | Qt::TextWordWrap,
                     wraps ? bar.label : QFontMetricsF(font).elidedText(bar.label, Qt::ElideMiddle, gutter.width()));
    const QRectF total(m_plot.right(), row.top(), m_totalsWidth, row.height());
    painter.drawText(total, Qt::AlignRight | Qt::AlignVCenter, bar.totalLabel);
    painter.setPen(bar.verdictColor);
    painter.drawText(total.translated(m_totalsWidth + gap, 0), Qt::AlignVCenter | Qt::TextDontClip, bar.verdictLabel);
}

void Annotations::paintRules(QPainter& painter, std::vector<QRectF>& taken) const
{
    painter.setFont(m_font);
    for (const Rule& rule : m_figure.rules) {
        const double x = toPosition({rule.position, 0}).x();
        painter.setPen(QPen(rule.color, 1, rule.shadesBeyond ? Qt::SolidLine : Qt::DashLine));
        painter.drawLine(QPointF(x, m_plot.top()), QPointF(x, m_plot.bottom()));
    }
    for (const Rule& rule : m_figure.rules) {
        const double x = toPosition({rule.position, 0}).x();
        QRectF box(x + 3, m_plot.top() + 2, m_metrics.horizontalAdvance(rule.label) + 4, m_line);
        if (box.right() > m_plot.right())
            box.moveRight(std::max(x - 3, m_plot.left() + box.width()));
        if (!rule.label.isEmpty())
            paintLabel(painter, rule.label, rule.color, box, taken);
    }
}

void Annotations::paintMarks(QPainter& painter, std::vector<QRectF>& taken) const
{
    for (const Mark& mark : std::views::reverse(m_figure.marks)) {
        const QPointF at = toPosition(mark.at);
        paintSymbol(painter, at, mark.color, mark.symbol, m_colors.background, mark.small ? 3.5 : 5);
        if (!mark.small)
            taken.emplace_back(at - QPointF(5, 5), QSizeF(10, 10));
    }
    for (const Mark& mark : m_figure.marks) {
        if (mark.label.isEmpty())
            continue;
        const QSizeF size(m_metrics.horizontalAdvance(mark.label) + 4, m_line - 2);
        const double left = -size.width() - gap;
        const double above = -size.height() - 3;
        for (const QPointF offset : {QPointF(gap, above), QPointF(left, above), QPointF(gap, 3), QPointF(left, 3),
                                     QPointF(gap, -size.height() / 2), QPointF(left, -size.height() / 2),
                                     QPointF(-size.width() / 2, above - 3), QPointF(-size.width() / 2, 6)}) {
            if (paintLabel(painter, mark.label, m_colors.text, {toPosition(mark.at) + offset, size}, taken))
                break;
        }
    }
}

bool Annotations::paintLabel(QPainter& painter, const QString& text, const QColor& color, const QRectF& box,
                             std::vector<QRectF>& taken) const
{
    if (!m_plot.adjusted(-1, -gap, margin, 1).contains(box) ||
        std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
        return false;
    QColor backing = m_colors.background;
    backing.setAlpha(200);
    painter.fillRect(box, backing);
    painter.setPen(color);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
    taken.push_back(box);
    return true;
}

} // namespace rigfit
