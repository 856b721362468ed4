#pragma once

#include "core/base/fields.h"
#include "core/base/json.h"
#include "core/engine/enginemodel.h"

namespace rigfit {

/// As keys of one object. Those of other engines are kept.
Json settingsToJson(const Settings& settings, const EngineModel& engine);
Settings settingsFromJson(const Fields& fields, const EngineModel& engine);

} // namespace rigfit
