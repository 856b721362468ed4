#pragma once

#include "core/speed/speculation.h"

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
    std::optional<Speculation> speculation; ///< whose gain all the speeds include
    std::optional<double> calibration;      ///< the factor that the user's measurements applied

    double gain() const { return speculation ? speculation->gain.expected : 1; }
    double plainCeiling() const { return ceiling / gain(); }
    Cost bottleneck() const;
    double secondsOn(Cost cost) const { return shares.at(static_cast<std::size_t>(cost)) / expected; }
    /// GB/s, as the mean over every byte of a step.
    double bandwidth() const { return (weightsRead + cacheRead).real() * plainCeiling() / 1e9; }
};

/// With so many `sequences` at once.
Speed speedOf(const Scenario& scenario, const Layout& layout, Tokens context, Count sequences);

/// Reading one prompt, with nothing else running.
struct PromptTime {
    Tokens tokens;
    Estimate seconds;
    std::array<double, costCount> shares{}; ///< of the expected time, by Cost
    std::optional<double> calibration;      ///< the factor that the user's measurements applied to its speed

    /// tok/s
    double speed() const { return tokens.real() / seconds.expected; }
    Cost bottleneck() const;
    double secondsOn(Cost cost) const { return seconds.expected * shares.at(static_cast<std::size_t>(cost)); }
};

/// Of so many `tokens`, after those that are `cached`.
PromptTime promptTimeOf(const Scenario& scenario, const Layout& layout, Tokens cached, Tokens tokens);

/// Names what a user's measurement speaks for: the engine, backend and GPUs, and the RAM if weights are read from it.
std::string calibrationKey(const Scenario& scenario, const Layout& layout);
/// The same for a measurement of reading a prompt.
std::string promptCalibrationKey(const Scenario& scenario, const Layout& layout);

} // namespace rigfit
