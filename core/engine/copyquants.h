#pragma once

#include "core/engine/quants.h"

namespace rigfit {

/// The model's pre-quantized copies that the engine loads, each as a quant of the model.
std::vector<Quant> copyQuantsFor(const Model& model, const EngineModel& engine);

/// Takes a copy's repository or its id. Throws if the engine cannot load that copy.
std::optional<Quant> findCopyQuant(std::string_view name, const Model& model, const EngineModel& engine);

/// Nothing if the engine does not load the copy's format.
std::optional<Quant> quantOfCopy(const ModelPtr& copy, const EngineModel& engine);

} // namespace rigfit
