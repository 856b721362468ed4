#pragma once

#include "app/common/wording/keyfigures.h"

#include <QWidget>

class QLabel;

namespace rigfit {

/// One figure in large type, between its name and a line of detail.
class FigureTile : public QWidget {
public:
    explicit FigureTile(const char* name);

    /// `alarm` colours the figure if it is a cause for concern.
    void showFigure(const KeyFigure& figure, const QColor& alarm);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int lineHeight() const;
    void placeLabels();

    QLabel* m_name;
    QLabel* m_value;
    QLabel* m_unit;
    QLabel* m_detail;
    QColor m_color; ///< invalid while it is the theme's
};

} // namespace rigfit
