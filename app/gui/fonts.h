#pragma once

#include <QFont>

namespace rigfit {

/// Names the Simplified Chinese face outright, as fallback would choose the Japanese one.
QFont withProductFamilies(QFont font);

QFont bolded(QFont font);
/// For charts and reports. Without hinting, a text is as wide at any scale of export.
QFont scalableFont(int pixels, bool bold = false);

} // namespace rigfit
