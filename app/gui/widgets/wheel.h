#pragma once

#include <QWidget>

namespace rigfit {

/// Scrolling a panel must not change the control that passes under the pointer.
void leaveWheelToParent(QWidget* control);

} // namespace rigfit
