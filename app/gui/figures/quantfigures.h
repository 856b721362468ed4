#pragma once

#include "app/common/wording/format.h"
#include "app/gui/figures/figure.h"
#include "app/gui/style/theme.h"
#include "core/advice/quality.h"

namespace rigfit {

/// `others` are drawn faintly, to show the whole curve. It has no marks if nothing was measured.
Figure qualityFigure(std::span<const Outcome> outcomes, std::span<const Outcome> others, const QualityTable* table,
                     const Format& format, const Colors& colors);

} // namespace rigfit
