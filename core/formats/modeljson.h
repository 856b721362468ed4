#pragma once

#include "core/base/fields.h"
#include "core/model/model.h"

namespace rigfit {

/// RigFit's own description of a model, as the catalogue, the library and plans hold it (docs/formats.md).
Json modelToJson(const Model& model);
Model modelFromJson(const Fields& fields);

Json towerToJson(const VisionTower& tower);
VisionTower towerFromJson(const Fields& fields);

} // namespace rigfit
