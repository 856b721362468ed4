#pragma once

#include "core/formats/parametercount.h"

#include <span>
#include <string_view>

namespace rigfit {

struct Family;

/// What else a checkpoint's folder or repository tells.
struct BesideConfig {
    std::string_view quantConfig; ///< hf_quant_config.json
    std::optional<ParameterCount> count;
};

/// Reads a Hugging Face config.json, or Mistral's params.json.
Model readConfig(std::string_view text, const BesideConfig& beside = {});

/// As if only these families were known.
Model readConfigAmong(std::span<const Family> known, std::string_view text, const BesideConfig& beside = {});

} // namespace rigfit
