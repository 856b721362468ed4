#pragma once

#include <QStringList>

namespace rigfit {

/// Whether these arguments ask for a file or for help, which must work with no display.
bool needsNoWindow(const QStringList& arguments);

/// Does what the command line asks, given a QApplication, and returns the exit status.
int launch(const QStringList& arguments);

} // namespace rigfit
