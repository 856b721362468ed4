#pragma once

#include "app/gui/figures/figure.h"
#include "app/gui/style/theme.h"
#include "core/advice/modelranking.h"

namespace rigfit {

/// Strength against speed, of the scored models that fit at this context.
Figure strengthFigure(const RankedModels& ranked, const Outcome& base, const Colors& colors);

} // namespace rigfit
