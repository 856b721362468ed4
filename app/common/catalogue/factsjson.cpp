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
    if (const auto& strength = facts.strength) {
        json["strength"] = {
            {"tier", strength->tier}, {"index", strength->index}, {"confidence", strength->isFirm ? "fair" : "low"}};
    }
    if (facts.hasCodingScore)
        json["coding_score"] = true;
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
    if (const auto strength = fields.optionalObject("strength")) {
        facts.strength = {static_cast<int>(strength->count("tier", Strength::lastTier)),
                          strength->number("index", 0, 1000), strength->text("confidence") == "fair"};
    }
    facts.hasCodingScore = fields.flag("coding_score");
    return facts;
}

} // namespace rigfit
