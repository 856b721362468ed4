#pragma once

#include "core/base/fields.h"
#include "core/formats/family.h"

namespace rigfit::config {

inline constexpr std::initializer_list<const char*> expertCountKeys{"num_local_experts", "num_experts",
                                                                    "n_routed_experts", "moe_num_experts"};

/// The layers and tensors that one reader makes of a config, whose family is left to the caller.
Model buildModel(const Fields& config, const ConfigReader& reader, bool tied);

} // namespace rigfit::config
