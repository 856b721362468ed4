#pragma once

#include <future>
#include <thread>

namespace rigfit {

std::thread startOnAnotherCore(std::packaged_task<void()> work);

/// Work that starts at once on another core. Destroying it waits for its end.
template <typename Result>
class Background {
public:
    template <typename Work>
    explicit Background(Work work)
    {
        std::packaged_task<Result()> task(std::move(work));
        m_result = task.get_future();
        m_thread = startOnAnotherCore(std::packaged_task<void()>(std::move(task)));
    }
    ~Background() { m_thread.join(); }
    Background(const Background&) = delete;
    Background(Background&&) = delete;
    Background& operator=(const Background&) = delete;
    Background& operator=(Background&&) = delete;

    /// Waits for the result, or for what the work threw.
    decltype(auto) get() const { return m_result.get(); }

private:
    std::shared_future<Result> m_result;
    std::thread m_thread;
};

} // namespace rigfit
