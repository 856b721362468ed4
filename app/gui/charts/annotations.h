#pragma once

#include "app/gui/charts/figure.h"
#include "app/gui/theme.h"

#include <QFontMetricsF>
#include <QRectF>

class QPainter;

namespace rigfit {

/// Lays out and paints every text of a figure. Qt Charts would read them as HTML, and cut or drop those that are tight.
class Annotations {
public:
    Annotations(const Figure& figure, const Colors& colors, const QFont& font, QSizeF size);

    const QRectF& plotArea() const { return m_plot; }
    /// The height at which the plot has the room that it needs.
    double comfortableHeight() const;
    QPointF toValues(QPointF position) const;
    QPointF toPosition(QPointF values) const;

    /// The grid and shading, which go under the series.
    void paintBehind(QPainter& painter) const;
    void paintOver(QPainter& painter) const;

private:
    QRectF textBlock(const QString& text, const QFont& font, double top) const;
    double layOutLegend(double top);
    double gutterWidth() const;
    double widestOf(QString Bar::* label) const;
    double rowHeight() const { return m_plot.height() / static_cast<double>(m_figure.bars.size()); }

    void paintFrame(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;
    void paintBar(QPainter& painter, const Bar& bar, double top) const;
    void paintRules(QPainter& painter, std::vector<QRectF>& taken) const;
    void paintMarks(QPainter& painter, std::vector<QRectF>& taken) const;
    bool paintLabel(QPainter& painter, const QString& text, const QColor& color, const QRectF& box,
                    std::vector<QRectF>& taken) const;

    const Figure& m_figure;
    Colors m_colors;
    QFont m_font;
    QFont m_bold;
    QFont m_titleFont;
    QFont m_small;
    QFontMetricsF m_metrics;
    QSizeF m_size;
    double m_line;
    QRectF m_title;
    QRectF m_subtitle;
    QRectF m_footnote;
    std::vector<QRectF> m_legend;
    double m_totalsWidth = 0;
    QRectF m_plot;
};

QPen penFor(const QColor& color, Symbol stroke);

} // namespace rigfit
