#pragma once

#include "app/common/catalogue/catalogue.h"
#include "app/common/options/settingoptions.h"

namespace rigfit {

/// Replaces --command with options that say the same, so that what it left open cannot turn out otherwise in a row.
/// `before` is the scenario without the command's flags, and `after` is the finished one.
void spellOutCommand(GivenOptions& given, const Scenario& before, const Scenario& after, const Catalogue& catalogue,
                     bool hasPlanFile);

} // namespace rigfit
