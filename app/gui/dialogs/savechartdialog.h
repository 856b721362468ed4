#pragma once

#include "app/gui/figures/figure.h"
#include "app/gui/style/theme.h"

#include <functional>

class QWidget;

namespace rigfit {

/// Asks for the format, size and place, and writes the figure.
void saveFigureAs(QWidget* parent, const std::function<Figure(const Colors&)>& source, const QString& name);

} // namespace rigfit
