#include "app/gui/export/pages.h"

#include "app/common/wording/labels.h"
#include "app/gui/export/strips.h"
#include "app/gui/style/fonts.h"

#include <QPainter>

#include <algorithm>

namespace rigfit {
namespace {

/// In pixels at 96 dots an inch, before `zoom`.
struct Sheet {
    QSizeF size;
    double zoom;
    double margin;
    double summaryZoom; ///< a slide's summary is read from across a room
    std::size_t figuresAcross;
    double figureHeight;

    double width() const { return size.width() - 2 * margin; }
    double height() const { return size.height() - 2 * margin; }
};

constexpr Sheet a4Sheet{{794, 1123}, 1, 52, 1, 1, 270};
constexpr Sheet slideSheet{{960, 540}, 4.0 / 3, 36, 1.3, 2, 360};

class Typesetter {
public:
    Typesetter(const Sheet& sheet, const Colors& colors)
        : m_sheet(sheet), m_colors(colors), m_zoom(sheet.summaryZoom), m_maker(sheet.width() / m_zoom, colors)
    {
    }

    /// Each strip's `gapAbove` is 0 at the top of a page.
    std::vector<std::vector<Strip>> set(const Report& report)
    {
        add(m_maker.text(report.title, pixelFont(24, true), m_colors.text), 0);
        add(m_maker.text(report.subtitle, pixelFont(12), m_colors.faintText), 2);
        for (const Section& section : report.sections)
            add(section);
        place();
        return std::move(m_pages);
    }

private:
    void add(const Section& section)
    {
        const bool isSmall = section.voice == Section::Voice::SmallPrint;
        if (section.startsPage) {
            place();
            turnPage();
            m_zoom = 1;
            m_maker = {m_sheet.width(), m_colors};
        }
        if (!section.heading.isEmpty()) {
            Strip heading = m_maker.text(section.heading, pixelFont(17, true), m_colors.weights);
            heading.keepsWithNext = true;
            add(std::move(heading), 16);
        }
        if (section.voice == Section::Voice::Conclusion) {
            add(m_maker.conclusion(section.paragraphs.front(), joinedSentences(section.paragraphs.mid(1))), 6);
        } else {
            for (const QString& paragraph : section.paragraphs) {
                Strip strip = m_maker.text(paragraph, pixelFont(isSmall ? 11 : 13), m_colors.text);
                strip.keepsWithNext =
                    &paragraph != &section.paragraphs.back() || !section.figures.empty() || !section.tables.empty();
                add(std::move(strip), 4);
            }
        }
        const std::span figures(section.figures);
        for (std::size_t first = 0; first < figures.size(); first += m_sheet.figuresAcross) {
            const auto row = figures.subspan(first, std::min(m_sheet.figuresAcross, figures.size() - first));
            add(m_maker.figures(row, heightFor(row.front())), 6);
        }
        for (const Table& table : section.tables)
            add(table);
    }

    void add(const Table& table)
    {
        double gap = 6;
        for (Strip& row : m_maker.table(table, table.shownColumns().size() > 6 ? 10 : 12))
            add(std::move(row), std::exchange(gap, 0));
        for (const QString& note : table.notes)
            add(m_maker.text(note, pixelFont(10), m_colors.faintText), 6);
    }

    /// Bars with no axis need only their own room.
    double heightFor(const Figure& figure) const
    {
        const double ofBars = 70 + 34 * static_cast<double>(figure.bars.size());
        const double least = m_zoom > 1 ? 230 : 0; // alone on a slide
        return figure.x.title.isEmpty() ? std::max(ofBars, least) : m_sheet.figureHeight;
    }

    void add(Strip strip, double gapAbove)
    {
        strip.gapAbove = gapAbove * m_zoom;
        strip.height *= m_zoom;
        strip.paint = [zoom = m_zoom, paint = std::move(strip.paint)](QPainter& painter) {
            painter.scale(zoom, zoom);
            paint(painter);
        };
        m_waiting.push_back(std::move(strip));
        if (!m_waiting.back().keepsWithNext)
            place();
    }

    /// The waiting strips stay together, unless even a page of their own is too short.
    void place()
    {
        double needed = 0;
        for (const Strip& strip : m_waiting)
            needed += strip.gapAbove + strip.height;
        if (m_used + needed > m_sheet.height() && needed <= m_sheet.height())
            turnPage();
        for (Strip& strip : std::exchange(m_waiting, {})) {
            if (m_used + strip.gapAbove + strip.height > m_sheet.height())
                turnPage();
            strip.gapAbove = m_used > 0 ? strip.gapAbove : 0;
            m_used += strip.gapAbove + strip.height;
            m_pages.back().push_back(std::move(strip));
        }
    }

    void turnPage()
    {
        if (!m_pages.back().empty())
            m_pages.emplace_back();
        m_used = 0;
    }

    Sheet m_sheet;
    Colors m_colors;
    double m_zoom; ///< of the strips that are being made
    StripMaker m_maker;
    std::vector<Strip> m_waiting;
    std::vector<std::vector<Strip>> m_pages{1};
    double m_used = 0;
};

void paintSheet(QPainter& painter, const Sheet& sheet, const Colors& colors, std::span<const Strip> strips,
                const QString& footer)
{
    painter.save();
    painter.scale(sheet.zoom, sheet.zoom);
    painter.fillRect(QRectF(QPointF(), sheet.size), colors.background);
    painter.setFont(pixelFont(10));
    painter.setPen(colors.faintText);
    painter.drawText(QRectF(sheet.margin, sheet.margin + sheet.height(), sheet.width(), sheet.margin),
                     Qt::AlignRight | Qt::AlignVCenter, footer);
    painter.translate(sheet.margin, sheet.margin);
    for (const Strip& strip : strips) {
        painter.translate(0, strip.gapAbove);
        painter.save();
        const double shrink = std::min(1.0, sheet.height() / strip.height); // a chart of very many bars
        painter.scale(shrink, shrink);
        strip.paint(painter);
        painter.restore();
        painter.translate(0, strip.height);
    }
    painter.restore();
}

} // namespace

Drawing pagesOf(const Report& report, const ExportStyle& style)
{
    const Sheet& sheet = style.paper == Paper::A4 ? a4Sheet : slideSheet;
    const Colors colors = Colors::of(style.theme);
    const auto pages = Typesetter(sheet, colors).set(report);
    const auto count = static_cast<int>(pages.size());
    const QSizeF page = sheet.size * sheet.zoom;

    const auto paintPage = [=](QPainter& painter, int index) {
        paintSheet(painter, sheet, colors, pages[index], QStringLiteral("RigFit · %1 / %2").arg(index + 1).arg(count));
    };
    const auto paintAll = [=](QPainter& painter) {
        for (int index = 0; index < count; ++index) {
            paintPage(painter, index);
            painter.translate(0, page.height());
        }
    };
    return {{page.width(), page.height() * count}, report.title, paintAll, count, paintPage};
}

} // namespace rigfit
