#include "app/gui/export/strips.h"

#include "app/gui/charts/figurescene.h"
#include "app/gui/style/fonts.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rigfit {
namespace {

constexpr int wrappedText = Qt::TextWordWrap | Qt::TextDontClip;
constexpr double cellPadding = 6;

/// A word that is wider than the column is broken anywhere.
int flagsFor(const QString& words, const QFont& font, double width)
{
    const double needed = QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 0), wrappedText, words).width();
    return needed > width + 1 ? Qt::TextWrapAnywhere | Qt::TextDontClip : wrappedText;
}

/// No line breaks inside a range, or before a unit.
QString unbroken(QString text)
{
    static const QRegularExpression beforeUnit(QStringLiteral(R"((?<=\d) (?=GiB|GB|tok/s))"));
    return text.replace(u'–', QStringLiteral("\u2060–\u2060")).replace(beforeUnit, QString(QChar::Nbsp));
}

struct SetText {
    QString words;
    QFont font;
    QColor color;
    QRectF box;
    int flags;

    SetText(const QString& text, const QFont& style, const QColor& ink, QPointF corner, double width,
            int alignment = Qt::AlignLeft)
        : words(unbroken(text)), font(style), color(ink), box(corner, QSizeF(width, 0)),
          flags(flagsFor(words, style, width) | alignment)
    {
        box.setHeight(std::ceil(QFontMetricsF(font).boundingRect(box, flags, words).height()));
    }

    void paint(QPainter& painter) const
    {
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(box, flags, words);
    }
};

QString headingOfColumn(const Column& column)
{
    return (column.title + u'\n' + column.unit).trimmed();
}

double naturalWidth(const Table& table, std::size_t column, const QFontMetricsF& metrics)
{
    constexpr double widest = 200;
    double width = std::max(std::min(metrics.horizontalAdvance(table.columns[column].title), 60.0),
                            std::min(metrics.horizontalAdvance(table.columns[column].unit), 60.0));
    for (const std::vector<Cell>& row : table.rows)
        width = std::max(width, metrics.horizontalAdvance(row[column].shown()));
    return std::min(width, widest) + 2 * cellPadding;
}

} // namespace

Strip StripMaker::text(const QString& words, const QFont& font, const QColor& color) const
{
    const SetText set(words, font, color, {}, m_width);
    return {set.box.height(), [set](QPainter& painter) { set.paint(painter); }};
}

Strip StripMaker::conclusion(const QString& lead, const QString& rest) const
{
    const SetText first(lead, pixelFont(15, true), m_colors.text, {16, 10}, m_width - 28);
    const SetText second(rest, pixelFont(13), m_colors.text, {16, first.box.bottom() + 2}, m_width - 28);
    const QRectF ground(0, 0, m_width, second.box.bottom() + 10);
    return {ground.height(), [first, second, ground, accent = m_colors.weights](QPainter& painter) {
                QColor tint = accent;
                tint.setAlpha(24);
                painter.fillRect(ground, tint);
                painter.fillRect(QRectF(0, 0, 4, ground.height()), accent);
                first.paint(painter);
                second.paint(painter);
            }};
}

Strip StripMaker::figures(std::span<const Figure> row, double height) const
{
    // A figure has a margin of its own, which lies outside the column.
    const double each = (m_width + 2 * FigureLayout::margin) / static_cast<double>(row.size());
    std::vector<std::shared_ptr<FigureScene>> scenes;
    for (const Figure& figure : row) {
        const auto& scene = scenes.emplace_back(std::make_shared<FigureScene>());
        scene->show(figure, m_colors, {each, height});
        height = std::max(height, std::ceil(scene->comfortableHeight()));
    }
    for (const auto& scene : scenes)
        scene->resize({each, height});
    return {height, [scenes, each](QPainter& painter) {
                painter.translate(-FigureLayout::margin, 0);
                for (const auto& scene : scenes) {
                    scene->paint(painter);
                    painter.translate(each, 0);
                }
            }};
}

std::vector<Strip> StripMaker::table(const Table& table, int pixels) const
{
    const QFontMetricsF metrics(pixelFont(pixels, true));
    std::vector<std::size_t> columns = table.shownColumns();
    const auto natural = [&] {
        return std::accumulate(columns.begin(), columns.end(), 0.0, [&](double sum, std::size_t column) {
            return sum + naturalWidth(table, column, metrics);
        });
    };
    if (natural() > m_width)
        std::erase_if(columns, [&](std::size_t column) { return table.columns[column].isDetail; });
    // The rows' names keep their width, and the other columns share what is left.
    const double first = naturalWidth(table, columns.front(), metrics);
    const double stretch = (m_width - first) / std::max(natural() - first, 1.0);

    const auto line = [&](const std::function<Cell(std::size_t)>& cellOf, bool isHeading) {
        std::vector<SetText> cells;
        double left = 0;
        double height = 0;
        for (const std::size_t column : columns) {
            const Cell cell = cellOf(column);
            const double width = column == columns.front() ? first : naturalWidth(table, column, metrics) * stretch;
            cells.emplace_back(cell.shown(), pixelFont(pixels, isHeading),
                               cell.verdict ? m_colors.verdict(*cell.verdict) : m_colors.text,
                               QPointF(left + cellPadding, 3), width - 2 * cellPadding + 1,
                               table.columns[column].isNumeric() ? Qt::AlignRight : Qt::AlignLeft);
            height = std::max(height, cells.back().box.bottom() + 4);
            left += width;
        }
        const QRectF rule(0, height - 1, m_width, 1);
        return Strip{.height = height,
                     .paint =
                         [cells, rule, color = isHeading ? m_colors.faintText : m_colors.grid](QPainter& painter) {
                             for (const SetText& cell : cells)
                                 cell.paint(painter);
                             painter.fillRect(rule, color);
                         },
                     .keepsWithNext = true};
    };

    std::vector<Strip> strips{
        line([&](std::size_t column) { return Cell{headingOfColumn(table.columns[column])}; }, true)};
    for (const std::vector<Cell>& row : table.rows)
        strips.push_back(line([&](std::size_t column) { return row[column]; }, false));
    strips.back().keepsWithNext = false;
    return strips;
}

} // namespace rigfit
