#pragma once

#include "core/advice/advice.h"
#include "core/base/fields.h"
#include "core/formats/modeljson.h"
#include "tests/support/fixtures.h"

#include <nlohmann/json.hpp>

#include <cstdlib>

namespace rigfit::fixtures {

inline void require(bool condition)
{
    if (!condition)
        std::abort();
}

/// Whatever a reader accepts must be storable, and must plan to finite figures or a clear refusal.
inline void exercise(const Model& model, std::size_t variety)
{
    std::optional<Model> restored;
    require(!errorOf([&] {
        const Json json = parseJson(printJson(modelToJson(model), -1));
        restored = modelFromJson(Fields(json));
    }));
    require(restored->parameters() == model.parameters());

    const auto shared = std::make_shared<const Model>(model);
    const EngineModel& engine = *engines()[variety % engines().size()];
    Scenario scenario{.sized = sizeModel(shared, engine, loadableQuant(model, engine)), .rig = {.gpus = {card(24)}}};
    scenario.settings.set(llamacpp::flashAttention, variety % 5 != 0 ? 1 : 0);
    scenario.settings.set(llamacpp::automaticPlacement, variety % 4 == 0 ? 1 : 0);
    scenario.projector = model.vision;
    const Speed speed = plan(scenario).speed;
    require(std::isfinite(speed.ceiling) && speed.low <= speed.expected && speed.expected <= speed.ceiling);
}

} // namespace rigfit::fixtures
