#pragma once

#include "core/base/fields.h"
#include "core/model/model.h"

namespace rigfit::config {

/// Estimates the image encoder that a multimodal config describes, at 16 bits. Notes any tower that it cannot.
void readVisionTower(const Fields& top, Model& model);

/// The patches of the image that llama.cpp reserves for. Towers of any resolution warm up on 92 x 92.
Count reservedPatches(Count imageSize, Count patchSize);

} // namespace rigfit::config
