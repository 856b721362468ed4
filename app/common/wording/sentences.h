#pragma once

#include "app/common/format.h"
#include "core/plan/advice.h"
#include "core/plan/launch.h"
#include "core/plan/quality.h"
#include "core/plan/rigsearch.h"

/// The answer in words.
namespace rigfit {

/// What is used of what, at which context, and on which device.
QString verdictSentence(const Outcome& outcome, const Format& format);
/// The largest context, and which limit sets it.
QString contextSentence(const Outcome& outcome);
/// The expected speed with its range and the ceiling.
QString speedSentence(const Outcome& outcome);
/// What limits the speed, and the time to the first token.
QString speedDetails(const Outcome& outcome);

/// What to do, short enough for a button.
QString fixAction(const Fix& fix);
QString fixCost(const Fix& fix, const Outcome& before, std::span<const QualityTable> quality);
QString nothingFitsSentence(const Outcome& outcome, const Format& format);
QString recommendationSentence(const Recommendation& recommendation, const Format& format);

/// Where the quality figures of these outcomes come from, and how far they hold.
QStringList qualityNotes(std::span<const Outcome> outcomes, std::span<const QualityTable> tables);
QString bindingSentence(const RigSelection& selection, const RigFilter& filter, const Prices& prices);
/// What the user must know before running a command.
QStringList commandNotes(const Command& command, const Outcome& outcome);

} // namespace rigfit
