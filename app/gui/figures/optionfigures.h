#pragma once

#include "app/common/wording/optionwords.h"
#include "app/gui/figures/figure.h"
#include "app/gui/style/theme.h"

namespace rigfit {

enum class Measure : std::uint8_t { Speed, Wait, Price, Context };
constexpr Names<Measure, 4> measureNames{{"speed", "wait", "price", "context"}};

/// A labelled bar for each option, of which the best stands out, with the target if they share one.
Figure measureFigure(const Options& options, Measure measure, const Format& format, const Colors& colors);

/// The measure on which the choice turns.
Measure decidingMeasure(const Options& options);

} // namespace rigfit
