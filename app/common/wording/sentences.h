#pragma once

#include "app/common/wording/format.h"
#include "core/plan/plan.h"

/// The answer in words.
namespace rigfit {

/// What is used of what, at which context, and on which device.
QString verdictSentence(const Outcome& outcome, const Format& format);
/// The same after the verdict itself, where no badge shows it.
QString verdictLine(const Outcome& outcome, const Format& format);
/// The largest context, and which limit sets it.
QString contextSentence(const Outcome& outcome);
/// The expected speed with its range and the ceiling. Like the next, it is empty for a plan that cannot run.
QString speedSentence(const Outcome& outcome);
/// What limits the speed, and the time to the first token.
QString speedDetails(const Outcome& outcome);

/// A line for each caveat.
QStringList noteLines(const Plan& plan);

} // namespace rigfit
