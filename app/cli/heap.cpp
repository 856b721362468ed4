#include "app/cli/heap.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace rigfit {

void prepareHeapForSearch()
{
#ifdef __GLIBC__
    // The advice stays with the addresses, which glibc keeps and hands out again. Only pages in use take memory.
    constexpr int page = 4096;
    constexpr int reserved = 30 << 20;
    mallopt(M_MMAP_THRESHOLD, reserved + 2 * page);
    mallopt(M_TRIM_THRESHOLD, 2 * reserved);
    mallopt(M_TOP_PAD, reserved / 8);
    void* const heap = std::aligned_alloc(page, reserved);
    madvise(heap, reserved, MADV_HUGEPAGE);
    std::free(heap);
#endif
}

} // namespace rigfit
