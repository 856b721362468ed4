#pragma once

#include "core/base/units.h"

#include <QWidget>

class QSlider;

namespace rigfit {

class NumberField;

/// A logarithmic slider that snaps to round values, with a box that takes any.
class LogSlider : public QWidget {
    Q_OBJECT

public:
    explicit LogSlider(const char* name);

    void showValue(std::vector<Count> steps, Count value, const QString& text);
    /// It goes above the slider.
    void setCaption(QWidget* caption);
    void setLabel(const QString& label);

Q_SIGNALS:
    void dragged(rigfit::Count value);
    void typed(const QString& text);
    void released();

private:
    QSlider* m_slider;
    NumberField* m_box;
    std::vector<Count> m_steps;
};

} // namespace rigfit
