#pragma once

#include "app/gui/figures/figure.h"
#include "app/gui/style/theme.h"
#include "core/advice/rigrow.h"

namespace rigfit {

/// Each rig's or upgrade's speed against its price, with the picks named.
Figure priceFigure(const RigAdvice& advice, const RigQuery& query, const Market& market, const Colors& colors);

} // namespace rigfit
