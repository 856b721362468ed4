#pragma once

#include "core/engine/enginemodel.h"

namespace rigfit {

// NOLINTBEGIN(readability-identifier-naming): they are used as an enumeration's values would be
namespace Engine {
extern const EngineModel& LlamaCpp;
extern const EngineModel& Mlx;
extern const EngineModel& Ollama;
extern const EngineModel& Vllm;
extern const EngineModel& Generic;
} // namespace Engine
// NOLINTEND(readability-identifier-naming)

/// The default one first.
std::span<const EngineModel* const> engines();

/// `what` names the input in the error for an unknown name.
const EngineModel& engineNamed(std::string_view what, std::string_view name);

/// The scenario under the generic engine if the rig has a device that no other takes, or else as it is.
Scenario withEngineFor(const Rig& rig, const Scenario& scenario, Sizer& sizer);

/// The engine's own declaration of a key, or else another engine's, so that a setting that it ignores can be kept.
const Setting& settingFor(const EngineModel& engine, std::string_view key);

/// One declaration of each key.
std::vector<const Setting*> allSettings();

} // namespace rigfit
