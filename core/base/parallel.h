#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <optional>
#include <thread>
#include <vector>

namespace rigfit {

/// `make(0)` to `make(count - 1)` in that order, worked out on all cores. If any throws, so does this.
template <typename Make>
auto madeInParallel(std::size_t count, const Make& make)
{
    using Result = std::invoke_result_t<Make, std::size_t>;
    constexpr std::size_t leastForAThread = 8;
    std::vector<std::optional<Result>> made(count);
    std::atomic_size_t next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            made[index].emplace(make(index));
    };
    const std::size_t threads = std::min<std::size_t>(std::thread::hardware_concurrency(), count / leastForAThread);
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < threads)
        helpers.push_back(std::async(std::launch::async, work));
    work();
    std::ranges::for_each(helpers, &std::future<void>::get);

    std::vector<Result> results;
    results.reserve(count);
    for (std::optional<Result>& one : made)
        results.push_back(std::move(*one));
    return results;
}

} // namespace rigfit
