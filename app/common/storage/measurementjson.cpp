#include "app/common/storage/measurementjson.h"

#include "app/common/storage/scenariojson.h"
#include "core/base/limits.h"

#include <nlohmann/json.hpp>

namespace rigfit {

Json measurementToJson(const Measurement& measurement, const Catalogue& catalogue)
{
    Json json{{"scenario", scenarioToJson(measurement.scenario, catalogue, Paths::Keep)}, {"tok_s", measurement.speed}};
    if (measurement.depth)
        json["depth"] = measurement.depth->count();
    if (measurement.mismatch)
        json["mismatch"] = objectionToJson(*measurement.mismatch);
    return json;
}

Measurement measurementFromJson(const Fields& fields, const Catalogue& catalogue, Sizer& sizer)
{
    Measurement measurement{scenarioFromJson(fields.object("scenario"), catalogue, sizer),
                            fields.number("tok_s", limits::leastSpeed, limits::speed)};
    if (fields.has("depth"))
        measurement.depth = Tokens(fields.count("depth", measurement.scenario.context.count()));
    if (const auto mismatch = fields.optionalObject("mismatch"))
        measurement.mismatch = {doubtNames.parse("reason", mismatch->text("reason")), mismatch->text("evidence")};
    return measurement;
}

Json objectionToJson(const Objection& objection)
{
    return {{"reason", doubtNames[objection.doubt]}, {"evidence", objection.evidence}};
}

} // namespace rigfit
