#pragma once

#include "app/gui/charts/figurescene.h"

#include <QWidget>

namespace rigfit {

/// A figure on screen, with exact values on hovering, and copying and saving. The window around it says the scenario,
/// so only copies and files have the subtitle.
class ChartView : public QWidget {
    Q_OBJECT

public:
    /// Makes the figure in any theme, as an export need not have the window's.
    using Source = std::function<Figure(const Colors&)>;

    explicit ChartView(const char* name);

    void show(Source source, Theme theme);
    const Figure& figure() const { return m_scene.figure(); }
    /// Leaves out the footnote too, where the tab says it.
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
