#pragma once

#include "core/engine/enginemodel.h"
#include "core/engine/request.h"
#include "core/speed/terms.h"

#include <cmath>

namespace rigfit {

/// The software that runs the kernels. Each has its own constants.
enum class Platform : std::uint8_t { Cuda, Rocm, Metal, Vulkan, Sycl, Vllm, Mlx, Cpu };
constexpr std::size_t platformCount = 8;

Platform platformOf(const Scenario& scenario);

/// Figures whose predictions are about equally far off: of a step, then of a prompt, then of a request.
enum class Regime : std::uint8_t {
    Step,
    MetalStep,
    VulkanStep, ///< and any on an Intel GPU
    ServedStep,
    BatchedStep,
    RamAloneStep,
    UnmeasuredStep,
    NvidiaPrompt,
    ApplePrompt,
    OtherPrompt,
    OffloadedPrompt,
    UnmeasuredPrompt,
    FirstTokenAlone,
    FirstTokenStaggered,
    FirstTokenTogether,
    RateUnderLoad
};
constexpr std::size_t regimeCount = static_cast<std::size_t>(Regime::RateUnderLoad) + 1;

/// The unit of the terms that count layers.
constexpr double microsecond = 1e-6;

/// How long some work takes, before the constants are known. Times add up, so a request is one too.
struct Time {
    Platform platform = Platform::Cuda;
    std::array<double, costCount> traffic{}; ///< seconds at the data sheet's bandwidth
    std::array<double, termCount> terms{};   ///< seconds, once each is multiplied by its platform's constant

    void add(Cost cost, double seconds) { traffic.at(static_cast<std::size_t>(cost)) += seconds; }
    void add(Term term, double seconds) { terms.at(static_cast<std::size_t>(term)) += seconds; }
    void add(const Time& other, double times);
    double leastSeconds() const;
};

/// Measured over predicted speed.
struct Spread {
    double low = 1;
    double high = 1;

    Spread widened(double doubt) const { return {std::pow(low, doubt), std::pow(high, doubt)}; }
    bool holds(double ratio) const { return ratio >= low && ratio <= high; }
};

/// Memory traffic is certain, and the rest of a step is not. So a step's range is wider, in the logarithm and by this
/// factor, the more of its expected time is not traffic.
double doubtOf(const Time& step, double seconds);

struct TimeModel {
    std::array<std::array<double, platformCount>, termCount> constants{};
    std::array<Spread, regimeCount> spreads;
    /// The chance that a token which MTP drafts is right, by Task.
    std::array<double, taskNames.spellings.size()> acceptance{};
    Spread mtpGain;

    void set(Term term, const std::array<double, platformCount>& values)
    {
        constants.at(static_cast<std::size_t>(term)) = values;
    }
    void set(Regime regime, Spread spread) { spreads.at(static_cast<std::size_t>(regime)) = spread; }

    std::array<double, costCount> secondsByCost(const Time& time) const;
    double seconds(const Time& time) const;
    Spread spread(Regime regime) const { return spreads.at(static_cast<std::size_t>(regime)); }
};

/// Fitted by rigfit-fit to the published runs in resources/.
const TimeModel& fittedTimeModel();

} // namespace rigfit
