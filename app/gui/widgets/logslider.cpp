#include "app/gui/widgets/logslider.h"

#include "app/gui/style/spacing.h"
#include "app/gui/widgets/numberfield.h"
#include "app/gui/widgets/wheel.h"

#include <QGridLayout>
#include <QHBoxLayout>
#include <QSlider>

namespace rigfit {

LogSlider::LogSlider(const char* name)
    : m_slider(new QSlider(Qt::Horizontal)), m_box(new NumberField((QByteArray(name) + "Box").constData()))
{
    m_slider->setObjectName(QByteArray(name) + "Slider");
    m_slider->setPageStep(4);
    leaveWheelToParent(m_slider);
    m_box->setAlignment(Qt::AlignRight);
    m_box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, space::line, 0, 0);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 1);
    grid->addWidget(m_slider, 1, 0);
    grid->addWidget(m_box, 0, 1, 2, 1, Qt::AlignBottom);

    connect(m_slider, &QSlider::valueChanged, this, [this](int step) { Q_EMIT dragged(m_steps[step]); });
    connect(m_slider, &QSlider::sliderReleased, this, &LogSlider::released);
    connect(m_box, &NumberField::committed, this, [this] { Q_EMIT typed(m_box->text()); });
}

void LogSlider::showValue(std::vector<Count> steps, Count value, const QString& text)
{
    const QSignalBlocker quiet(m_slider);
    // The range follows the value beyond its usual end, and must not shrink under a drag.
    if (!m_slider->isSliderDown()) {
        m_steps = std::move(steps);
        m_slider->setMaximum(static_cast<int>(m_steps.size()) - 1);
    }
    m_slider->setValue(static_cast<int>(std::ranges::lower_bound(m_steps, value) - m_steps.begin()));
    if (m_box->text() != text)
        m_box->setText(text);
}

void LogSlider::setCaption(QWidget* caption)
{
    static_cast<QGridLayout*>(layout())->addWidget(caption, 0, 0);
}

void LogSlider::setLabel(const QString& label)
{
    m_slider->setAccessibleName(label);
    m_box->setAccessibleName(label);
}

} // namespace rigfit
