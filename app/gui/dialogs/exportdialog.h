#pragma once

#include "app/gui/state/preferences.h"
#include "app/gui/state/session.h"

class QWidget;

namespace rigfit {

/// Asks what to export and how, beside a live preview, and writes it. `compared` is what the Quants tab has ticked.
void exportViewAs(QWidget* parent, const Session& session, Preferences& preferences, std::vector<Outcome> compared);

} // namespace rigfit
