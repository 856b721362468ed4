#pragma once

#include <QLabel>

namespace rigfit {

/// A label that wraps, and never reads its text as HTML.
QLabel* plainLabel(const char* name, QPalette::ColorRole role = QPalette::WindowText);

/// An empty label takes no room.
void showText(QLabel* label, const QString& text);

} // namespace rigfit
