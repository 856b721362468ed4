#pragma once

#include "app/gui/figures/figure.h"

#include <QFontMetricsF>
#include <QRectF>

namespace rigfit {

/// Where each part of a figure goes at one size, in pixels. It refers to the figure, which must outlive it.
class FigureLayout {
public:
    static constexpr double margin = 12;
    static constexpr double gap = 6;
    static constexpr double symbolWidth = 20;
    static constexpr int wrapped = Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap;

    struct Paragraph {
        QString text;
        QFont font;
        QRectF box;
    };

    /// A legend's entry that stands at the end of its line instead.
    struct LineName {
        const LegendEntry* entry;
        QPointF end; ///< in the axes' values
        QRectF box;
    };

    FigureLayout(const Figure& figure, QSizeF whole);

    /// The same for the figure's second plot, which it must have.
    FigureLayout ofPlotBelow() const;

    /// The height at which the plot has the room that it needs.
    double comfortableHeight() const;
    double rowHeight() const { return plot.height() / static_cast<double>(m_figure->bars.size()); }
    QPointF toValues(QPointF position) const;
    QPointF toPosition(QPointF values) const;
    double axisBottom() const { return plotBelow.isNull() ? plot.bottom() : plotBelow.bottom(); }
    double xOf(double value) const { return toPosition({value, 0}).x(); }
    double yOf(double value) const { return toPosition({0, value}).y(); }

    QSizeF size;
    QFont font;
    QFont bold;
    QFontMetricsF metrics;
    double line; ///< the height of one
    Paragraph title;
    Paragraph subtitle;
    Paragraph footnote;
    std::vector<std::pair<const LegendEntry*, QRectF>> legend;
    std::vector<LineName> lineNames;
    double totalsWidth = 0;
    QRectF plot;
    QRectF plotBelow; ///< null if the figure has none

private:
    Paragraph paragraph(QString text, const QFont& style, double top) const;
    /// Returns the width that they need.
    double findLineNames();
    void placeLineNames();
    double layOutLegend(double top);
    double gutterWidth() const;
    double widestOf(QString Bar::* label) const;

    const Figure* m_figure;
};

} // namespace rigfit
