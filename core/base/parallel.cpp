#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

#ifdef __linux__
#include <pthread.h>
#include <sched.h>
#endif

namespace rigfit {
namespace {

/// In a virtual machine Linux often queues a new thread behind its maker for milliseconds, although a core is idle.
void keepOffThisCore([[maybe_unused]] std::thread& helper)
{
#ifdef __linux__
    cpu_set_t cores{};
    sched_getaffinity(0, sizeof cores, &cores);
    CPU_CLR(sched_getcpu(), &cores);
    pthread_setaffinity_np(helper.native_handle(), sizeof cores, &cores);
#endif
}

} // namespace

void inParallel(std::size_t count, const std::function<void(std::size_t)>& work, std::size_t leastEach)
{
    std::atomic_size_t next = 0;
    const auto takeTurns = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };
    static const std::size_t cores = std::thread::hardware_concurrency();
    std::vector<std::future<void>> results;
    std::vector<std::thread> helpers;
    while (helpers.size() + 1 < std::min(cores, count / leastEach)) {
        std::packaged_task<void()> task(takeTurns);
        results.push_back(task.get_future());
        keepOffThisCore(helpers.emplace_back(std::move(task)));
    }
    std::packaged_task<void()> own(takeTurns);
    results.push_back(own.get_future());
    own();
    std::ranges::for_each(helpers, &std::thread::join);
    std::ranges::for_each(results, &std::future<void>::get);
}

} // namespace rigfit
