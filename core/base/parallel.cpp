#include "core/base/parallel.h"

#include "core/base/background.h"

#include <algorithm>
#include <atomic>
#include <list>

namespace rigfit {

void inParallel(std::size_t count, const std::function<void(std::size_t)>& work)
{
    constexpr std::size_t leastForAThread = 8;
    static const std::size_t cores = std::thread::hardware_concurrency();
    std::atomic_size_t next = 0;
    const auto takeTurns = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };
    std::list<Background<void>> helpers;
    while (helpers.size() + 1 < std::min(cores, count / leastForAThread))
        helpers.emplace_back(takeTurns);
    takeTurns();
    std::ranges::for_each(helpers, &Background<void>::get);
}

} // namespace rigfit
