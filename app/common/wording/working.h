#pragma once

#include "app/common/wording/format.h"
#include "core/plan/plan.h"

namespace rigfit {

enum class Certainty : std::uint8_t { Exact, Published, Estimated, Assumed, Given };

/// One formula with the user's numbers in it.
struct WorkingStep {
    QString title;
    Certainty certainty;
    QString formula;
    QStringList lines;
};

std::vector<WorkingStep> workingOf(const Outcome& outcome, const Format& format);
QString certaintyName(Certainty certainty);

/// For a report: what the verdict rests on, with the plan's caveats.
QStringList assumptionsOf(const Outcome& outcome, const Format& format);
QStringList sourcesOf(const Outcome& outcome);

} // namespace rigfit
