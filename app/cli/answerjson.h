#pragma once

#include "core/base/json.h"
#include "core/measure/startuplog.h"
#include "core/plan/plan.h"

namespace rigfit {

/// The answer as docs/cli.md describes it. Nothing in it depends on the language.
Json answerToJson(const Outcome& outcome);
Json allocatedToJson(const Allocated& allocated);

} // namespace rigfit
