#pragma once

#include <span>
#include <vector>

namespace rigfit {

/// One timed run: seconds = floor + the sum of each term times its constant.
struct Sample {
    std::size_t platform;
    double floor;
    std::span<const double> terms;
    double seconds;
    double weight;
};

/// Positive constants by platform and term, which minimise a robust loss of the logarithmic error. Each is a common
/// value, drawn weakly to `prior`, times a platform's own factor, drawn to 1: a platform with few runs borrows from
/// the others.
class Regression {
public:
    Regression(std::vector<double> prior, std::size_t platforms);

    /// Until the constants settle.
    void fit(std::span<const Sample> samples);
    std::vector<double> constantsOf(std::size_t platform) const;

private:
    /// One round of reweighted Gauss-Newton. Gives the largest change of a logarithm.
    double improve(std::span<const Sample> samples);

    std::vector<double> m_prior;
    std::size_t m_platforms;
    std::vector<double> m_logs; ///< of each platform's factors, and then of the common ones
};

} // namespace rigfit
