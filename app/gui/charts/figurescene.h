#pragma once

#include "app/gui/charts/figurelayout.h"
#include "app/gui/style/theme.h"

#include <memory>

class QPainter;

namespace rigfit {

/// Draws figures, on screen and in files alike. It keeps its Qt Charts series from one figure to the next, since
/// replacing their points is several times faster than making them anew.
class FigureScene {
public:
    FigureScene();
    FigureScene(const FigureScene&) = delete;
    FigureScene& operator=(const FigureScene&) = delete;
    ~FigureScene();

    void show(Figure figure, const Colors& colors, QSizeF size);
    void resize(QSizeF size);
    /// At the origin, in the units of the size given.
    void paint(QPainter& painter);

    const Figure& figure() const { return m_figure; }
    double comfortableHeight() const { return m_layout ? m_layout->comfortableHeight() : 0; }
    QString tipAt(QPointF position) const;

private:
    class Series;

    void paintPlot(QPainter& painter, const Figure& figure, const FigureLayout& layout, Series& series) const;

    Figure m_figure;
    Colors m_colors;
    std::optional<FigureLayout> m_layout;
    std::unique_ptr<Series> m_series;
    std::unique_ptr<Series> m_seriesBelow;
};

} // namespace rigfit
