#pragma once

#include <QIcon>
#include <QPalette>

namespace rigfit {

/// `name` is a file of resources/icons/bootstrap, without its extension. It takes the role's colour in any theme.
QIcon icon(const char* name, QPalette::ColorRole role = QPalette::WindowText);
QPixmap iconPixmap(const char* name, const QColor& color, int side, double pixelRatio);

} // namespace rigfit
