#include "app/common/catalogue/factsjson.h"

#include <nlohmann/json.hpp>

namespace rigfit {

Json factsToJson(const ModelFacts& facts)
{
    Json json = Json::object();
    if (!facts.released.empty()) {
        json["released"] = facts.released;
        json["released_basis"] = releaseBasisNames[facts.releaseBasis];
    }
    if (!facts.licence.empty())
        json["licence"] = facts.licence;
    for (const auto& [ability, hasIt] : facts.abilities)
        json["abilities"][abilityNames[ability]] = hasIt;
    return json;
}

ModelFacts factsFromJson(const Fields& fields)
{
    ModelFacts facts{.released = fields.text("released"), .licence = fields.text("licence")};
    if (!facts.released.empty())
        facts.releaseBasis = releaseBasisNames.parse("released_basis", fields.text("released_basis"));
    if (const auto abilities = fields.optionalObject("abilities")) {
        for (const std::string& key : abilities->keys())
            facts.abilities[abilityNames.parse("abilities", key)] = abilities->flag(key.c_str());
    }
    return facts;
}

} // namespace rigfit
