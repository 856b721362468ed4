#include "app/cli/rowjson.h"

#include "app/cli/answerjson.h"
#include "app/cli/rowoptions.h"

#include <nlohmann/json.hpp>

namespace rigfit {

Json answerWithCommandNotes(Outcome outcome, const ScenarioOptions& options)
{
    std::ranges::copy(options.commandNotes(), std::back_inserter(outcome.plan.notes));
    return answerToJson(outcome);
}

Json rowToJson(const Outcome& row, const ScenarioOptions& options, const Scenario& base)
{
    Json json = answerWithCommandNotes(row, options);
    json["options"] = rowOptions(options, row, base);
    return json;
}

} // namespace rigfit
