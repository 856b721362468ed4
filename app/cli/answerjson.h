#pragma once

#include "app/common/options/options.h"
#include "core/advice/quality.h"
#include "core/base/jsonwriter.h"
#include "core/measure/startuplog.h"
#include "core/plan/load.h"

namespace rigfit {

struct AnswerExtras {
    std::span<const Note> notes; ///< warnings beside the plan's own
    std::function<void()> writeMoreOfModel;
};

/// The members of the answer as docs/cli.md describes it. Nothing in it depends on the language.
void writeAnswer(JsonWriter& out, const Outcome& outcome, const AnswerExtras& extras = {});
/// One of several answers, with the options that give it.
void writeRow(JsonWriter& out, const Outcome& row, const ScenarioOptions& options, const Scenario& base,
              const std::function<void()>& writeMoreOfModel = {});

Json capacityToJson(const Scenario& scenario, const Capacity& capacity);
Json allocatedToJson(const Allocated& allocated);

Json qualityToJson(Quality quality);
Json noteToJson(const Note& note);

} // namespace rigfit
