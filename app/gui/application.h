#pragma once

namespace rigfit {

/// The name, icon, style and fonts that the window is designed for.
void prepareApplication();

} // namespace rigfit
