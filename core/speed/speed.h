#pragma once

#include "core/speed/timemodel.h"

namespace rigfit {

/// All in tok/s for each sequence, with low <= expected <= high <= ceiling.
struct Speed {
    double ceiling = 0;
    double expected = 0;
    double low = 0;
    double high = 0;
    double total = 0;                       ///< expected, over the sequences that run at once
    std::array<double, costCount> shares{}; ///< of a step's expected time, by Cost
    Bytes weightsRead;                      ///< in one step
    Bytes cacheRead;
    /// Seconds to read one prompt that fills the context: an order of magnitude. Unknown when weights are in RAM.
    std::optional<double> firstToken;
    std::optional<double> calibration; ///< the factor that the user's measurements applied

    Cost bottleneck() const;
    double milliseconds(Cost cost) const { return 1000 * shares.at(static_cast<std::size_t>(cost)) / expected; }
    /// GB/s, as the mean over every byte of a step.
    double bandwidth() const { return (weightsRead + cacheRead).real() * ceiling / 1e9; }
};

/// With so many `sequences` at once.
Speed speedOf(const Scenario& scenario, const Layout& layout, Tokens context, Count sequences);

/// Names what a user's measurement speaks for: the engine, backend and GPUs, and the RAM if weights are read from it.
std::string calibrationKey(const Scenario& scenario, const Layout& layout);

} // namespace rigfit
