#pragma once

#include <span>
#include <vector>

namespace rigfit {

/// One timed run: seconds = floor + the sum of each term times its constant.
struct Sample {
    std::size_t platform;
    double floor;
    std::vector<double> terms;
    double seconds;
    double weight;
};

/// Positive constants by platform and term, which minimise a robust loss of the logarithmic error. Each is a common
/// value, drawn weakly to `prior`, times a platform's own factor, drawn to 1: a platform with few runs borrows from
/// the others.
std::vector<std::vector<double>> fitConstants(std::span<const Sample> samples, std::span<const double> prior,
                                              std::size_t platforms);

} // namespace rigfit
