#pragma once

#include <QFont>

namespace rigfit {

/// Names the Simplified Chinese face outright, as fallback would choose the Japanese one.
QFont productFont(QFont font);

QFont bolded(QFont font);
/// The application's font, at a size that does not depend on the screen.
QFont pixelFont(int pixels, bool bold = false);

} // namespace rigfit
