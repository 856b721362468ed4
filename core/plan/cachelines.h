#pragma once

#include "core/plan/plan.h"

namespace rigfit {

/// The textbook formula's factors for the layers of one kind.
struct CacheLine {
    Attention kind;
    Count layers;
    double bytesPerElement;
    Tokens tokens; ///< in one cache
    Count caches;
    Bytes bytes;
    bool pooled = false; ///< the second cache of such layers, whose tokens are entries
};

std::vector<CacheLine> cacheLines(const Outcome& outcome);

} // namespace rigfit
