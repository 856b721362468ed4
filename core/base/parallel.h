#pragma once

#include <functional>
#include <optional>
#include <vector>

namespace rigfit {

/// Calls `work(0)` to `work(count - 1)` on all cores. If any throws, so does this.
void inParallel(std::size_t count, const std::function<void(std::size_t)>& work);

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
