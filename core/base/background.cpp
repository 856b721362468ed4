#include "core/base/background.h"

#ifdef __linux__
#include <pthread.h>
#include <sched.h>
#endif

namespace rigfit {

#ifdef __linux__

/// In a virtual machine Linux often queues a new thread behind its maker for milliseconds, although a core is idle.
std::thread startOnAnotherCore(std::packaged_task<void()> work)
{
    cpu_set_t cores{};
    sched_getaffinity(0, sizeof cores, &cores);
    std::promise<void> moved;
    std::thread helper([cores, run = std::move(work), hasMoved = moved.get_future()]() mutable {
        hasMoved.wait();
        sched_setaffinity(0, sizeof cores, &cores);
        run();
    });
    CPU_CLR(sched_getcpu(), &cores);
    pthread_setaffinity_np(helper.native_handle(), sizeof cores, &cores); // which refuses to leave it none
    moved.set_value();
    return helper;
}

#else

std::thread startOnAnotherCore(std::packaged_task<void()> work)
{
    return std::thread(std::move(work));
}

#endif

} // namespace rigfit
