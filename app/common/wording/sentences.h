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
/// What MTP or a draft model gains; empty without either.
QString speculationSentence(const Outcome& outcome);

/// Each user's speed with its range and the ceiling. Like the next three, it is empty for a plan that cannot run.
QString rateSentence(const Outcome& outcome, const Service& service);
/// The first token with its range, the prompt's speed, and the queue.
QString waitSentence(const Outcome& outcome, const Service& service);
/// How many requests wait; empty if none does.
QString runningSentence(const Service& service);
/// Empty unless the user's measurements have changed the times.
QString calibrationSentences(const Outcome& outcome, const Service& service);
QString firstTokenChange(const Service& before, const Service& after);
/// Both of those.
QString speedSentence(const Outcome& outcome);
/// What limits the speeds, and the wait when nothing is cached.
QString speedDetails(const Outcome& outcome);

/// What "likely" means.
QString rangeSentence();

/// A line for each caveat.
QStringList noteLines(const Plan& plan);

/// Empty with no factor.
QString calibrationSentence(std::optional<double> factor);

} // namespace rigfit
