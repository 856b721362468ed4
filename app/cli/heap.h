#pragma once

namespace rigfit {

/// Asks for a heap in huge pages, where the C library can. A search spends a sixth of its time on faults in small ones.
void prepareHeapForSearch();

} // namespace rigfit
