#pragma once

#include "app/common/wording/format.h"
#include "core/plan/plan.h"

#include <QStringList>

#include <span>

/// Names for scenarios that stand side by side.
namespace rigfit {

/// The model, quant and hardware, as far as the outcomes have them in common. There is at least one outcome.
QString sharedTitle(std::span<const Outcome> outcomes);
QString sharedSettings(std::span<const Outcome> outcomes);

/// For each outcome, all that sets it apart from the others.
QStringList distinctNames(std::span<const Outcome> outcomes, const Format& format);
/// Only as much of that as tells them apart: the hardware, model and quant, if those do.
QStringList shortNames(std::span<const Outcome> outcomes, const Format& format);

/// The part of that for which a table has no column.
QStringList otherDifferences(std::span<const Outcome> outcomes, const Format& format);

} // namespace rigfit
