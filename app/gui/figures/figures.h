#pragma once

#include "app/common/wording/format.h"
#include "app/gui/figures/figure.h"
#include "app/gui/style/theme.h"
#include "core/advice/quality.h"
#include "core/measure/measurement.h"

/// The product's charts. Each names its scenario and its units, so that it can stand alone in a report.
namespace rigfit {

/// A GPU's bar and RAM's are against other limits, so they never share a chart.
enum class MemorySide : std::uint8_t { Gpu, Ram };

/// A bar for each GPU, and for the fullest at other contexts; or the same for RAM.
Figure memoryFigure(const Outcome& outcome, MemorySide side, const Format& format, const Colors& colors);

Figure speedFigure(const Outcome& outcome, std::span<const Measurement> measurements, const Colors& colors);
/// Each user's rate and the total against the number of users, with the first token under them.
Figure loadFigure(const Outcome& outcome, const Colors& colors);

/// The memories that bear on these outcomes, the more telling first.
std::vector<MemorySide> memorySidesOf(std::span<const Outcome> outcomes);

/// These two compare quants or pinned scenarios. The second has no curves if nothing runs.
Figure comparedMemoryFigure(std::span<const Outcome> outcomes, MemorySide side, const Scenario& current,
                            const Format& format, const Colors& colors);
Figure comparedSpeedFigure(std::span<const Outcome> outcomes, const Format& format, const Colors& colors);

} // namespace rigfit
