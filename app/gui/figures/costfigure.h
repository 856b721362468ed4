#pragma once

#include "app/gui/figures/figure.h"
#include "app/gui/style/theme.h"
#include "core/advice/ownership.h"

namespace rigfit {

/// A month's cost against use. Its footnote lists the inputs, so that it can stand alone.
Figure costFigure(const Costs& costs, const Colors& colors);

} // namespace rigfit
