#include "app/gui/charts/figurelayout.h"

#include "app/gui/style/fonts.h"

#include <QCache>

#include <algorithm>
#include <ranges>
#include <utility>

namespace rigfit {
namespace {

/// Remembered, because shaping text is slow and a drag changes little of it.
double wrappedHeight(const QString& text, const QFont& font, double width)
{
    static QCache<QString, double> heights(64);
    const QString key = QString::number(font.pixelSize()) + u' ' + QString::number(width) + u' ' + text;
    if (const double* known = heights.object(key))
        return *known;
    const double height =
        std::ceil(QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 0), FigureLayout::wrapped, text).height());
    heights.insert(key, new double(height));
    return height;
}

} // namespace

FigureLayout::FigureLayout(const Figure& figure, QSizeF whole)
    : size(whole), font(pixelFont(12)), bold(pixelFont(12, true)), metrics(font), line(metrics.height()),
      title(paragraph(figure.title, pixelFont(14, true), margin - 2)),
      subtitle(paragraph(figure.subtitle, font, title.box.bottom())), footnote(paragraph(figure.footnote, font, 0)),
      m_figure(&figure)
{
    footnote.box.moveBottom(size.height() - gap);
    const bool hasBars = !figure.bars.empty();
    const double namesWidth = findLineNames();
    const double top = layOutLegend(subtitle.box.bottom() + gap) + (hasBars ? gap : line + 2 * gap);
    const double bottom = footnote.box.top() - (figure.x.title.isEmpty() ? 0 : 2 * line + 2 * gap);
    const double left = margin + gutterWidth() + gap;
    totalsWidth = gap + widestOf(&Bar::totalLabel);
    const double right = size.width() - margin -
                         (hasBars ? totalsWidth + gap + widestOf(&Bar::verdictLabel) : std::max(2 * gap, namesWidth));
    plot = QRectF(left, top, std::max(right - left, 1.0), std::max(bottom - top, 1.0));
    if (figure.below) {
        constexpr double shareBelow = 0.36;
        const double both = std::max(plot.height() - (line + 2 * gap), 2.0); // less the second axis's title
        plotBelow = plot;
        plotBelow.setTop(plot.bottom() - std::round(both * shareBelow));
        plot.setHeight(both - plotBelow.height());
    }
    placeLineNames();
}

FigureLayout FigureLayout::ofPlotBelow() const
{
    FigureLayout layout = *this;
    layout.m_figure = m_figure->below.get();
    layout.plot = std::exchange(layout.plotBelow, {});
    layout.lineNames.clear();
    return layout;
}

double FigureLayout::comfortableHeight() const
{
    const auto rows = static_cast<double>(std::max(m_figure->bars.size(), lineNames.size()));
    const double forCurves = m_figure->below ? 170 : 130;
    const double needed = m_figure->x.title.isEmpty() ? rows * (line + gap) : std::max(forCurves, rows * (line + 2));
    return size.height() - plot.height() - plotBelow.height() + needed;
}

QPointF FigureLayout::toValues(QPointF position) const
{
    const auto& [x, y] = std::tie(m_figure->x, m_figure->y);
    const double across = x.least + (position.x() - plot.left()) / plot.width() * (x.most - x.least);
    if (!m_figure->bars.empty())
        return {across, (position.y() - plot.top()) / rowHeight()};
    return {across, y.least + (plot.bottom() - position.y()) / plot.height() * (y.most - y.least)};
}

QPointF FigureLayout::toPosition(QPointF values) const
{
    const auto& [x, y] = std::tie(m_figure->x, m_figure->y);
    return {plot.left() + (values.x() - x.least) / (x.most - x.least) * plot.width(),
            plot.bottom() - (values.y() - y.least) / (y.most - y.least) * plot.height()};
}

FigureLayout::Paragraph FigureLayout::paragraph(QString text, const QFont& style, double top) const
{
    // A line never breaks between an amount and its unit.
    text.replace(QStringLiteral(" GB"), QStringLiteral("\u00A0GB"))
        .replace(QStringLiteral(" GiB"), QStringLiteral("\u00A0GiB"));
    const double width = size.width() - 2 * margin;
    return {text, style, {margin, top, width, text.isEmpty() ? 0 : wrappedHeight(text, style, width)}};
}

double FigureLayout::findLineNames()
{
    constexpr double widest = 84;
    double needed = 0;
    for (const LegendEntry& entry : m_figure->legend) {
        const auto isNamed = [&](const Curve& curve) {
            return curve.color == entry.color && curve.stroke == entry.symbol && !curve.points.isEmpty();
        };
        const auto curve = std::ranges::find_if(m_figure->curves.rbegin(), m_figure->curves.rend(), isNamed);
        if (curve == m_figure->curves.rend())
            continue;
        QRectF box(0, 0, metrics.horizontalAdvance(entry.label), line);
        if (box.width() > widest)
            box = metrics.boundingRect(QRectF(0, 0, widest, 0), wrapped, entry.label);
        const double lines = m_figure->curves.size() > 4 ? 1.5 : 2.5;
        const Axis& x = m_figure->x;
        const bool endsEarly = curve->points.back().x() < std::lerp(x.least, x.most, 0.97); // among the other lines
        if (endsEarly || box.width() > widest || box.height() > lines * line) { // then all stay in the legend
            lineNames.clear();
            return 0;
        }
        lineNames.push_back({&entry, curve->points.back(), box.adjusted(0, 0, 1, -2)});
        needed = std::max(needed, box.width() + gap);
    }
    return needed;
}

/// Beside the plot, each as near the level of its line's end as those above and below it allow.
void FigureLayout::placeLineNames()
{
    std::ranges::sort(lineNames, std::greater(), [](const LineName& name) { return name.end.y(); });
    double free = plot.top() - gap;
    for (LineName& name : lineNames) {
        name.box.moveTo(plot.right() + gap, std::max(yOf(name.end.y()) - name.box.height() / 2, free));
        free = name.box.bottom();
    }
    free = plot.bottom();
    for (LineName& name : std::views::reverse(lineNames)) {
        name.box.moveBottom(std::min(name.box.bottom(), free));
        free = name.box.top();
    }
}

double FigureLayout::layOutLegend(double top)
{
    QPointF next(margin, top);
    for (const LegendEntry& entry : m_figure->legend) {
        if (std::ranges::count(lineNames, &entry, &LineName::entry) > 0)
            continue;
        const double width =
            std::min(symbolWidth + 4 + metrics.horizontalAdvance(entry.label) + 1, size.width() - 2 * margin);
        if (next.x() + width > size.width() - margin && next.x() > margin)
            next = {margin, next.y() + line};
        legend.emplace_back(&entry, QRectF(next, QSizeF(width, line)));
        next.rx() += width + 2 * gap;
    }
    return legend.empty() ? top : legend.back().second.bottom();
}

double FigureLayout::gutterWidth() const
{
    double widest = widestOf(&Bar::label) + 1;
    for (const Figure* figure = m_figure; figure != nullptr; figure = figure->below.get()) {
        for (const Tick& tick : figure->y.ticks)
            widest = std::max(widest, metrics.horizontalAdvance(tick.label) + 1);
    }
    return std::min(widest, size.width() * (m_figure->x.title.isEmpty() ? 0.5 : 0.36));
}

double FigureLayout::widestOf(QString Bar::* label) const
{
    const QFontMetricsF boldMetrics(bold);
    double widest = 0;
    for (const Bar& bar : m_figure->bars)
        widest = std::max(widest, boldMetrics.horizontalAdvance(bar.*label));
    return widest;
}

} // namespace rigfit
