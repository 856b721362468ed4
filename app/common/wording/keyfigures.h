#pragma once

#include "app/common/wording/format.h"
#include "core/plan/plan.h"

#include <array>

namespace rigfit {

/// One of the answers that are read at a glance.
struct KeyFigure {
    QString name;
    QString value; ///< a dash if there is none
    QString unit;
    QString detail;
    QString sentence; ///< all that there is to say of it
    Verdict concern = Verdict::Fits;
};

/// The memory, the largest context, the speed and the first token.
std::array<KeyFigure, 4> keyFigures(const Outcome& outcome, const Service& service, const Format& format);

/// What follows the verdict: the plan in short if it fits, and else why it does not.
QString headline(const Outcome& outcome, const Format& format);

/// For a plan that fits and yet misses a target; else empty.
QString missedTargetText(const Outcome& outcome, const Service& service);

/// What those leave unsaid: the RAM that is assumed, a queue, speculation and calibration.
QString verdictRemarks(const Outcome& outcome, const Service& service);

} // namespace rigfit
