#pragma once

#include "app/gui/figures/figure.h"
#include "core/plan/curves.h"

namespace rigfit {

/// From 0 to a round number at or above `most`.
Axis linearAxis(const QString& title, double most);

/// Positions are log2 of the tokens.
Axis contextAxis(ContextRange range);
double contextPosition(Tokens context);

/// From one user. Positions are log2 of their number.
Axis usersAxis(Count last);
double usersPosition(Count users);
Count usersAt(double position);

/// Positions are log10 of the values, with ticks at 1, 2 and 5.
Axis logAxis(const QString& title, double least, double most);

} // namespace rigfit
