#include "app/cli/rowjson.h"

#include "app/cli/answerjson.h"
#include "app/cli/rowoptions.h"

#include <nlohmann/json.hpp>

namespace rigfit {

Json answerWithCommandNotes(const Outcome& outcome, const ScenarioOptions& options)
{
    Json json = answerToJson(outcome);
    std::ranges::transform(options.commandNotes(), std::back_inserter(json["warnings"]), noteToJson);
    return json;
}

Json rowToJson(const Outcome& row, const ScenarioOptions& options, const Scenario& base)
{
    Json json = answerWithCommandNotes(row, options);
    json["options"] = rowOptions(options, row, base);
    return json;
}

} // namespace rigfit
