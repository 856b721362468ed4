#pragma once

#include "core/advice/modelranking.h"

namespace rigfit {

/// What the catalogue's tiers rest on. They are apart from the entries, so that a single plan does not read them.
ModelScores publishedScores();

} // namespace rigfit
