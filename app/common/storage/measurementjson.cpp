#include "app/common/storage/measurementjson.h"

#include "app/common/storage/scenariojson.h"
#include "core/base/limits.h"

#include <nlohmann/json.hpp>

namespace rigfit {

Json measurementToJson(const Measurement& measurement, const Catalogue& catalogue)
{
    Json json{{"scenario", scenarioToJson(measurement.scenario, catalogue, Paths::Keep)}};
    // A reader that knows only decoding finds no "tok_s" in a prompt's entry, and so keeps it unread.
    if (measurement.prompt)
        json["prompt"] = {{"tokens", measurement.prompt->count()}, {"tok_s", measurement.speed}};
    else
        json["tok_s"] = measurement.speed;
    if (measurement.depth)
        json["depth"] = measurement.depth->count();
    if (measurement.mismatch)
        json["mismatch"] = objectionToJson(*measurement.mismatch);
    return json;
}

Measurement measurementFromJson(const Fields& fields, const Catalogue& catalogue, Sizer& sizer)
{
    const auto prompt = fields.optionalObject("prompt");
    Measurement measurement{scenarioFromJson(fields.object("scenario"), catalogue, sizer),
                            (prompt ? *prompt : fields).number("tok_s", limits::leastSpeed, limits::speed)};
    const Count context = measurement.scenario.context.count();
    if (prompt) {
        measurement.prompt = Tokens(prompt->count("tokens", context));
        measurement.depth = Tokens(fields.countOr("depth", context - measurement.prompt->count(), 0));
    } else if (fields.has("depth")) {
        measurement.depth = Tokens(fields.count("depth", context));
    }
    if (const auto mismatch = fields.optionalObject("mismatch"))
        measurement.mismatch = {doubtNames.parse("reason", mismatch->text("reason")), mismatch->text("evidence")};
    return measurement;
}

Json objectionToJson(const Objection& objection)
{
    return {{"reason", doubtNames[objection.doubt]}, {"evidence", objection.evidence}};
}

} // namespace rigfit
