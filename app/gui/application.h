#pragma once

#include <future>

namespace rigfit {

/// Has fontconfig, where Qt uses it, read its files while QApplication is being made. That is a tenth of a start.
[[nodiscard]] std::future<void> readFontsEarly();

/// The name, icon, style and fonts that the window is designed for.
void prepareApplication();

} // namespace rigfit
