#pragma once

#include "core/model/model.h"

#include <string_view>

namespace rigfit {

/// Reads a Hugging Face config.json. `quantConfig` is the text of the hf_quant_config.json beside it, if any.
Model readConfig(std::string_view text, std::string_view quantConfig = {});

} // namespace rigfit
