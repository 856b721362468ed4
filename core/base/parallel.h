#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <optional>
#include <thread>
#include <vector>

namespace rigfit {

/// Calls `work(0)` to `work(count - 1)` on all cores. If any throws, so does this.
template <typename Work>
void inParallel(std::size_t count, const Work& work)
{
    constexpr std::size_t leastForAThread = 8;
    std::atomic_size_t next = 0;
    const auto takeTurns = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };
    static const std::size_t cores = std::thread::hardware_concurrency();
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min(cores, count / leastForAThread))
        helpers.push_back(std::async(std::launch::async, takeTurns));
    takeTurns();
    std::ranges::for_each(helpers, &std::future<void>::get);
}

/// `make(0)` to `make(count - 1)` in that order, worked out so.
template <typename Make>
auto madeInParallel(std::size_t count, const Make& make)
{
    using Result = std::invoke_result_t<Make, std::size_t>;
    std::vector<std::optional<Result>> made(count);
    inParallel(count, [&](std::size_t index) { made[index].emplace(make(index)); });

    std::vector<Result> results;
    results.reserve(count);
    for (std::optional<Result>& one : made)
        results.push_back(std::move(*one));
    return results;
}

} // namespace rigfit
