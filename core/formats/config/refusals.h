#pragma once

#include "core/base/fields.h"

#include <span>
#include <string>

namespace rigfit::config {

/// Whether the class that the config names has an output matrix, as far as it says.
bool namesGenerator(const Fields& top);

/// Throws for a model that keeps no cache because it writes no text.
void refuseEncoder(const Fields& top, const Fields& config, const std::string& modelType, bool isKnown);

/// Throws if one of these keys tells of a memory that is no plain cache. An estimate would be wrong many times over.
void refuseUnknownMemory(std::span<const std::string> keys, const std::string& modelType);

} // namespace rigfit::config
