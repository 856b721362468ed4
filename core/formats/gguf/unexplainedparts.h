#pragma once

#include "core/formats/gguf/ggufheader.h"
#include "core/model/model.h"

namespace rigfit {

/// The keys and tensors of a file that neither a plain transformer nor its family accounts for, and the key matrices
/// that do not fit the cache which its keys describe.
std::vector<std::string> unexplainedParts(const GgufHeader& header, const Model& model);

} // namespace rigfit
