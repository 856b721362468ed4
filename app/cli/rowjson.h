#pragma once

#include "app/common/options/options.h"
#include "core/base/json.h"
#include "core/plan/plan.h"

namespace rigfit {

/// With the notes on a command line that the options read.
Json answerWithCommandNotes(const Outcome& outcome, const ScenarioOptions& options);

/// One of several answers, with the options that give it.
Json rowToJson(const Outcome& row, const ScenarioOptions& options, const Scenario& base);

} // namespace rigfit
