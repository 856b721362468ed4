#pragma once

#include "app/common/wording/format.h"
#include "core/advice/advice.h"
#include "core/advice/quality.h"
#include "core/plan/launch.h"

/// What to do next, and what to know before doing it, in words.
namespace rigfit {

/// "about 36 tok/s"
QString speedPhrase(const Outcome& outcome);

/// What to do, short enough for a button.
QString fixAction(const Fix& fix);
QString fixCost(const Fix& fix, const Outcome& before, std::span<const QualityTable> quality);
/// With its gain, and with no measure of quality, for a button.
QString plainFixCost(const Fix& fix, const Outcome& before);
/// Ending a queue may slow each user, as more run at once; what it gains is the wait. Empty for other fixes.
QString fixGain(const Fix& fix, const Outcome& before);

QString nothingFitsSentence(const Outcome& outcome, const Format& format);

/// Why this quant and no other.
QString recommendationGrounds(const Recommendation& recommendation);
QString recommendationSentence(const Recommendation& recommendation, const Format& format);

/// What the user must know before running a command.
QStringList commandNotes(const Command& command, const Outcome& outcome);

} // namespace rigfit
