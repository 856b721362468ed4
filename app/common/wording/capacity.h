#pragma once

#include "core/plan/load.h"

#include <QString>

namespace rigfit {

/// The most users that meet the scenario's two targets, and what stops more.
QString capacitySentence(const Scenario& scenario, const Capacity& capacity);
/// From how many users some queue; empty if none ever do.
QString queueSentence(const Capacity& capacity);
/// What the figures against users take each user to do.
QString loadAssumption(const Scenario& scenario);

/// Whether the speeds include speculation; empty if they are plain.
QString speedBasis(std::span<const Outcome> outcomes);

QString usersName(Count users);
/// "met", or how they are missed.
QString targetsName(std::optional<LoadLimit> missed);

} // namespace rigfit
