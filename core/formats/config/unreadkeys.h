#pragma once

#include "core/base/fields.h"
#include "core/formats/parts.h"
#include "core/model/model.h"

#include <span>

namespace rigfit::config {

/// The keys of a config that were not consulted in building the model, and that could have changed a shape or a cache.
std::vector<std::string> unexplainedKeys(const Json& config, const Fields::Consulted& consulted,
                                         std::span<const FamilyPart> parts, const Model& model);

} // namespace rigfit::config
