#include "app/gui/export/report.h"

#include "app/common/storage/files.h"
#include "app/common/tables/tabletext.h"
#include "app/gui/charts/figurescene.h"
#include "app/gui/style/fonts.h"

#include <QDir>
#include <QPainter>
#include <QUrl>

#include <numeric>

namespace rigfit {
namespace {

/// Sets a report from the top down in a column wider than the page, which is then scaled to fit it.
class Typesetter {
public:
    static constexpr double width = 1040;

    /// With no painter it only measures.
    Typesetter(QPainter* painter, const Colors& colors) : m_painter(painter), m_colors(colors) {}

    double set(const Report& report)
    {
        paragraph(report.title, pixelFont(24, true), m_colors.text);
        paragraph(report.subtitle, pixelFont(14), m_colors.faintText, 8);
        for (const QString& line : report.summary)
            paragraph(line, pixelFont(14, line == report.summary.front()), m_colors.text);
        figures(report.figures);
        table(report.table);
        for (const QString& note : report.table.notes)
            paragraph(note, pixelFont(11), m_colors.faintText, 0);
        for (const auto& [heading, lines] : report.sections) {
            m_top += 8;
            paragraph(heading, pixelFont(13, true), m_colors.text, 0);
            paragraph(lines.join(u' '), pixelFont(11), m_colors.text, 0);
        }
        return m_top;
    }

private:
    /// Returns the height that the text takes.
    double text(const QString& words, const QFont& style, const QColor& color, double left, double across,
                int alignment = Qt::AlignLeft)
    {
        const int flags = alignment | Qt::TextWordWrap | Qt::TextDontClip;
        const double height = QFontMetricsF(style).boundingRect(QRectF(0, 0, across, 0), flags, words).height();
        if (m_painter) {
            m_painter->setFont(style);
            m_painter->setPen(color);
            m_painter->drawText(QRectF(left, m_top, across, height), flags, words);
        }
        return height;
    }

    void paragraph(const QString& words, const QFont& style, const QColor& color, double after = 2)
    {
        m_top += text(words, style, color, 0, width) + after;
    }

    void figures(const std::vector<Figure>& all)
    {
        constexpr double leastHeight = 440;
        for (std::size_t first = 0; first < all.size(); first += 2) {
            std::array<FigureScene, 2> pair;
            const std::size_t count = std::min<std::size_t>(2, all.size() - first);
            const double each = width / static_cast<double>(count);
            double height = leastHeight;
            for (std::size_t side = 0; side < count; ++side) {
                pair.at(side).show(all[first + side], m_colors, {each, leastHeight});
                height = std::max(height, pair.at(side).comfortableHeight());
            }
            for (std::size_t side = 0; m_painter && side < count; ++side) {
                const QPointF corner(static_cast<double>(side) * each, m_top + 6);
                pair.at(side).resize({each, height});
                m_painter->translate(corner);
                pair.at(side).paint(*m_painter);
                m_painter->translate(-corner);
            }
            m_top += height + 12;
        }
    }

    void table(const Table& rows)
    {
        constexpr double padding = 12;
        const std::vector<std::size_t> columns = rows.shownColumns();
        const QFontMetricsF metrics(pixelFont(12, true));
        std::vector<double> widths;
        for (const std::size_t column : columns) {
            double widest = std::max(std::min(metrics.horizontalAdvance(rows.columns[column].title), 100.0),
                                     metrics.horizontalAdvance(rows.columns[column].unit));
            for (const std::vector<Cell>& row : rows.rows)
                widest = std::max(widest, std::min(metrics.horizontalAdvance(row[column].shown()), 220.0));
            widths.push_back(std::max(widest, 44.0) + padding);
        }
        const double stretch = width / std::accumulate(widths.begin(), widths.end(), 0.0);

        const auto line = [&](const std::function<Cell(std::size_t)>& cellOf, bool bold) {
            double left = 0;
            double height = 0;
            for (std::size_t index = 0; index < columns.size(); ++index) {
                const Cell cell = cellOf(columns[index]);
                const QColor color = cell.verdict ? m_colors.verdict(*cell.verdict) : m_colors.text;
                const int alignment = rows.columns[columns[index]].isNumeric() ? Qt::AlignRight : Qt::AlignLeft;
                height = std::max(height, text(cell.shown(), pixelFont(12, bold), color, left + padding / 2,
                                               widths[index] * stretch - padding, alignment));
                left += widths[index] * stretch;
            }
            m_top += height + 2;
            if (m_painter)
                m_painter->fillRect(QRectF(0, m_top - 1, width, 1), bold ? m_colors.faintText : m_colors.grid);
        };
        line([&](std::size_t column) { return Cell{rows.columns[column].title + u'\n' + rows.columns[column].unit}; },
             true);
        for (const std::vector<Cell>& row : rows.rows)
            line([&](std::size_t column) { return row[column]; }, false);
        m_top += 4;
    }

    QPainter* m_painter;
    Colors m_colors;
    double m_top = 0;
};

/// Nobody was asked about this name, so another file that has it stays. Returns the name that the picture got.
QString writePicture(const QString& wanted, const QByteArray& picture)
{
    const QString path = unusedPath(wanted, [&](const QString& taken) {
        QFile file(taken);
        return file.size() == picture.size() && file.open(QIODevice::ReadOnly) && file.readAll() == picture;
    });
    if (!QFileInfo::exists(path))
        writeFile(path, picture);
    return QFileInfo(path).fileName();
}

} // namespace

Drawing pageOf(const Report& report, Theme theme)
{
    constexpr QSizeF a4(794, 1123); // at 96 dots an inch
    constexpr double margin = 32;
    return {a4, report.title, [report, colors = Colors::of(theme), a4](QPainter& painter) {
                const double height = Typesetter(nullptr, colors).set(report);
                const double scale =
                    std::min((a4.width() - 2 * margin) / Typesetter::width, (a4.height() - 2 * margin) / height);
                painter.fillRect(QRectF(QPointF(), a4), colors.background);
                painter.translate((a4.width() - scale * Typesetter::width) / 2, margin);
                painter.scale(scale, scale);
                Typesetter(&painter, colors).set(report);
            }};
}

void writeMarkdown(const QString& path, const Report& report, const ExportStyle& style)
{
    const QFileInfo file(path);
    QStringList blocks{QStringLiteral("# ") + markdownEscaped(report.title), markdownEscaped(report.subtitle)};
    std::ranges::transform(report.summary, std::back_inserter(blocks), markdownEscaped);
    for (std::size_t index = 0; index < report.figures.size(); ++index) {
        const Figure& figure = report.figures[index];
        const QString picture =
            writePicture(file.dir().filePath(file.completeBaseName() + QStringLiteral("-chart-%1.png").arg(index + 1)),
                         encode(drawingOf({&figure, 1}, style), FileType::Png, style.scale));
        blocks << QStringLiteral("![%1](%2)")
                      .arg(markdownEscaped(figure.title), QString::fromUtf8(QUrl::toPercentEncoding(picture)));
    }
    blocks << toMarkdown(report.table).trimmed();
    for (const auto& [heading, lines] : report.sections) {
        QStringList items;
        for (const QString& line : lines)
            items << QStringLiteral("- ") + markdownEscaped(line);
        blocks << QStringLiteral("## ") + markdownEscaped(heading) << items.join(u'\n');
    }
    blocks.removeAll(QString());
    writeFile(path, (blocks.join(QStringLiteral("\n\n")) + u'\n').toUtf8());
}

} // namespace rigfit
