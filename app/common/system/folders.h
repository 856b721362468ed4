#pragma once

#include <QString>

namespace rigfit {

/// Where the library and the last plans are kept, and where the settings are. RIGFIT_HOME stands in for both.
QString dataFolder();
QString settingsFolder();

} // namespace rigfit
