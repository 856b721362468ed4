#pragma once

#include "core/speed/workload.h"

namespace rigfit {

/// What a step's time is spent on, as users are told.
enum class Cost : std::uint8_t { Weights, Cache, Ram, Arithmetic, Latency, Link };
constexpr std::size_t costCount = 6;

/// The software that runs the kernels. Each has its own constants.
enum class Platform : std::uint8_t { Cuda, Rocm, Metal, Vulkan, Sycl, Vllm };
constexpr std::size_t platformCount = 6;

/// The ways in which a real step takes longer than its memory traffic. docs/method.md gives each one's formula.
enum class Term : std::uint8_t {
    DenseRead,
    ExpertRead,
    StackedMemory,
    CacheRead,
    NoFlashAttention,
    StateTraffic,
    RamRead,
    Dequantization,
    NarrowQuant,
    BatchMath,
    AttentionMath,
    Layer,
    OldGpuLayer,
    IntelLayer,
    ExpertLayer,
    BatchedExpertLayer,
    Link,
};
constexpr std::size_t termCount = 17;

enum class PromptTerm : std::uint8_t { DenseMath, ExpertMath, AttentionMath, WeightRead };
constexpr std::size_t promptTermCount = 4;

/// Setups whose predictions are about equally far off.
enum class Regime : std::uint8_t {
    Dense,
    Experts,
    MetalDense,
    MetalExperts,
    VulkanDense,
    VulkanExperts,
    Intel,
    Batched,
    Offloaded,
    Unmeasured
};
constexpr std::size_t regimeCount = 10;

/// One decoding step, in seconds. Each term is multiplied by its platform's constant.
struct Step {
    Platform platform = Platform::Cuda;
    Regime regime = Regime::Dense;
    std::array<double, costCount> traffic{}; ///< at the data sheet's bandwidth
    std::array<double, termCount> terms{};
    std::array<double, promptTermCount> promptTerms{}; ///< for one token of a prompt that fills the context
};

Step stepOf(const Scenario& scenario, const Layout& layout, const Workload& workload);

/// Measured over predicted speed.
struct Spread {
    double low;
    double high;
};

/// One constant, in the order of Platform.
struct ByPlatform {
    double cuda;
    double rocm;
    double metal;
    double vulkan;
    double sycl;
    double vllm;

    constexpr std::array<double, platformCount> all() const { return {cuda, rocm, metal, vulkan, sycl, vllm}; }
};

struct TimeModel {
    std::array<std::array<double, termCount>, platformCount> constants;
    std::array<std::array<double, promptTermCount>, platformCount> promptConstants;
    std::array<Spread, regimeCount> spreads;

    void set(Term term, const ByPlatform& values);
    void set(PromptTerm term, const ByPlatform& values);
    void set(Regime regime, Spread spread) { spreads.at(static_cast<std::size_t>(regime)) = spread; }

    std::array<double, costCount> secondsByCost(const Step& step) const;
    double seconds(const Step& step) const;
    double secondsPerPromptToken(const Step& step) const;
    Spread spread(const Step& step) const { return spreads.at(static_cast<std::size_t>(step.regime)); }
};

/// Fitted by rigfit-fit to resources/measurements.json.
const TimeModel& fittedTimeModel();

} // namespace rigfit
