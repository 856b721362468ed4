#pragma once

#include "core/advice/quality.h"

namespace rigfit {

/// The model's own tables, and last the one that ranks the quants of a model that has none.
std::vector<QualityTable> qualityTablesOf(const std::string& modelId);

} // namespace rigfit
