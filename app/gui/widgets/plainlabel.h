#pragma once

#include "app/gui/style/fonts.h"

#include <QLabel>

namespace rigfit {

/// A label that wraps, and never reads its text as HTML.
QLabel* plainLabel(const char* name, QPalette::ColorRole role = QPalette::WindowText);

QLabel* plainLabel(const char* name, TypeSize size, QPalette::ColorRole role = QPalette::WindowText, bool bold = false);
/// Small and grey.
QLabel* noteLabel(const char* name);

/// An empty label takes no room.
void showText(QLabel* label, const QString& text);

} // namespace rigfit
