#pragma once

#include "core/base/fields.h"
#include "core/model/model.h"

namespace rigfit::config {

/// Keeps what a launch line needs in order to add YaRN. The model's trained context is known by now.
void readRope(const Fields& config, Model& model);

/// The frequency tables that llama.cpp's converter works out and stores as tensors.
void addRopeFactors(const Fields& config, Model& model);

} // namespace rigfit::config
