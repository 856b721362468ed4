#pragma once

#include "core/base/fields.h"
#include "core/model/model.h"

namespace rigfit::config {

/// Sets the format that the checkpoint was released in and, if it is quantized, the stored size of each tensor.
void readCheckpointFormat(const Fields& top, const Fields& config, std::string_view quantConfig, Model& model);

} // namespace rigfit::config
