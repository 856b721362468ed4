#pragma once

#include "app/gui/charts/figurescene.h"

#include <QWidget>

namespace rigfit {

/// A figure on screen, with exact values on hovering, and copying and saving.
class ChartView : public QWidget {
    Q_OBJECT

public:
    /// Makes the figure in any theme, as an export need not have the window's.
    using Source = std::function<Figure(const Colors&)>;

    explicit ChartView(const char* name);

    void show(Source source, Theme theme);
    const Figure& figure() const { return m_scene.figure(); }
    /// Leaves out the scenario and the footnote, where the tab says them. Copies and files keep them.
    void setBrief() { m_isBrief = true; }
    void retranslate();

    void copy();
    void save();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void keepReadable();

    FigureScene m_scene;
    Source m_source;
    Colors m_colors = Colors::of(Theme::Light);
    bool m_isBrief = false;
    QAction* m_copy;
    QAction* m_save;
};

} // namespace rigfit
