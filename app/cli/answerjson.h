#pragma once

#include "core/advice/quality.h"
#include "core/base/json.h"
#include "core/measure/startuplog.h"
#include "core/plan/load.h"

namespace rigfit {

/// The answer as docs/cli.md describes it. Nothing in it depends on the language.
Json answerToJson(const Outcome& outcome);
Json capacityToJson(const Scenario& scenario, const Capacity& capacity);
Json allocatedToJson(const Allocated& allocated);

Json qualityToJson(Quality quality);
Json noteToJson(const Note& note);

} // namespace rigfit
