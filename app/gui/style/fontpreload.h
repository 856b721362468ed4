#pragma once

#include "core/base/background.h"

#include <optional>

namespace rigfit {

/// Has fontconfig read its settings while QApplication connects to the display, as GTK does. They take a tenth of the
/// start, and the first widget would wait for all of that. To be called before QApplication is made.
std::optional<Background<void>> preloadFonts();

} // namespace rigfit
