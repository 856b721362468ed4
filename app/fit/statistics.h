#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace rigfit {

struct Weighted {
    double value;
    double weight = 1;
};

/// The value that `share` of the weight lies below.
inline double quantile(std::vector<Weighted> values, double share)
{
    std::ranges::sort(values, {}, &Weighted::value);
    double left = 0;
    for (const Weighted& one : values)
        left += share * one.weight;
    for (const Weighted& one : values) {
        left -= one.weight;
        if (left <= 0)
            return one.value;
    }
    return values.at(values.size() - 1).value;
}

/// abs(predicted / measured - 1) for a speed, from measured over predicted.
inline double errorOf(double ratio)
{
    return std::abs(1 / ratio - 1);
}

} // namespace rigfit
