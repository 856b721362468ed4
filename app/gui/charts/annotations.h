#pragma once

#include "app/gui/charts/figurelayout.h"
#include "app/gui/style/theme.h"

class QPainter;
class QPen;

namespace rigfit {

/// Paints all of a figure but its series. Qt Charts would read the texts as HTML, and cut or drop those that are tight.
class Annotations {
public:
    Annotations(const Figure& figure, const FigureLayout& layout, const Colors& colors);

    /// What lies around the plots: the background, the paragraphs, the legend and the x axis.
    void paintFrame(QPainter& painter) const;
    /// The grid and shading, which go under the series.
    void paintBehind(QPainter& painter) const;
    void paintOver(QPainter& painter) const;

private:
    void paintXAxis(QPainter& painter) const;
    void paintYAxis(QPainter& painter) const;
    void paintBar(QPainter& painter, const Bar& bar, double top) const;
    void paintRules(QPainter& painter) const;
    void paintRuleLabels(QPainter& painter, std::vector<QRectF>& taken) const;
    void paintMarks(QPainter& painter, std::vector<QRectF>& taken) const;
    /// In the first of the free `places` that covers no curve, or else in the first free one.
    void paintLabel(QPainter& painter, const QString& text, const QColor& color, std::vector<QRectF> places,
                    std::vector<QRectF>& taken) const;
    bool coversCurve(const QRectF& box) const;

    const Figure& m_figure;
    const FigureLayout& m_layout;
    const QRectF& m_plot;
    const Colors& m_colors;
};

QPen penFor(const QColor& color, Symbol stroke);

} // namespace rigfit
