// Written by `rigfit-fit --source`.
#include "core/speed/timemodel.h"

namespace rigfit {
namespace {

TimeModel fittedConstants()
{
    TimeModel model{};
    // clang-format off
    // NOLINTBEGIN(modernize-use-std-numbers): these are fitted, whatever they resemble
    model.set(Term::DenseRead,
              {.cuda = 0.12, .rocm = 0.162, .metal = 0.137, .vulkan = 0.131, .sycl = 0.138, .vllm = 0.152});
    model.set(Term::ExpertRead,
              {.cuda = 0.0779, .rocm = 0.0947, .metal = 0.0968, .vulkan = 0.0943, .sycl = 0.0927, .vllm = 0.0924});
    model.set(Term::StackedMemory,
              {.cuda = 0.75, .rocm = 0.48, .metal = 0.52, .vulkan = 0.52, .sycl = 0.52, .vllm = 0.43});
    model.set(Term::CacheRead,
              {.cuda = 0.126, .rocm = 0.133, .metal = 0.135, .vulkan = 0.136, .sycl = 0.133, .vllm = 0.134});
    model.set(Term::NoFlashAttention,
              {.cuda = 1.62, .rocm = 1.47, .metal = 1.51, .vulkan = 1.44, .sycl = 1.47, .vllm = 1.47});
    model.set(Term::StateTraffic,
              {.cuda = 1.12, .rocm = 1.14, .metal = 1.15, .vulkan = 1.15, .sycl = 1.11, .vllm = 1.03});
    model.set(Term::RamRead,
              {.cuda = 0.474, .rocm = 0.754, .metal = 0.578, .vulkan = 0.578, .sycl = 0.578, .vllm = 0.578});
    model.set(Term::Dequantization,
              {.cuda = 1.07, .rocm = 1.09, .metal = 1.25, .vulkan = 1.06, .sycl = 1.12, .vllm = 1.09});
    model.set(Term::NarrowQuant,
              {.cuda = 1.49, .rocm = 1.53, .metal = 1.52, .vulkan = 1.53, .sycl = 1.52, .vllm = 1.52});
    model.set(Term::BatchMath,
              {.cuda = 3.44, .rocm = 3.64, .metal = 7.03, .vulkan = 3.64, .sycl = 3.64, .vllm = 2.26});
    model.set(Term::AttentionMath,
              {.cuda = 4.72, .rocm = 5.39, .metal = 7.82, .vulkan = 5.66, .sycl = 5.62, .vllm = 5.55});
    model.set(Term::Layer,
              {.cuda = 41.8, .rocm = 68.9, .metal = 109, .vulkan = 59.4, .sycl = 61.2, .vllm = 54.2});
    model.set(Term::OldGpuLayer,
              {.cuda = 126, .rocm = 72.9, .metal = 91, .vulkan = 91.5, .sycl = 91, .vllm = 91});
    model.set(Term::IntelLayer,
              {.cuda = 214, .rocm = 214, .metal = 214, .vulkan = 268, .sycl = 208, .vllm = 214});
    model.set(Term::ExpertLayer,
              {.cuda = 48, .rocm = 71.5, .metal = 74.5, .vulkan = 83.9, .sycl = 65.5, .vllm = 60.5});
    model.set(Term::BatchedExpertLayer,
              {.cuda = 40.8, .rocm = 47.2, .metal = 59.6, .vulkan = 47.2, .sycl = 47.2, .vllm = 47.2});
    model.set(Term::Link,
              {.cuda = 34.6, .rocm = 34.6, .metal = 34.6, .vulkan = 34.6, .sycl = 34.6, .vllm = 35});

    model.set(PromptTerm::DenseMath,
              {.cuda = 0.471, .rocm = 1.09, .metal = 1.39, .vulkan = 1.37, .sycl = 0.95, .vllm = 0.986});
    model.set(PromptTerm::ExpertMath,
              {.cuda = 1.16, .rocm = 1.46, .metal = 1.44, .vulkan = 2.1, .sycl = 2.11, .vllm = 1.59});
    model.set(PromptTerm::AttentionMath,
              {.cuda = 1.19, .rocm = 3.63, .metal = 1.97, .vulkan = 3.91, .sycl = 3.25, .vllm = 2.51});
    model.set(PromptTerm::WeightRead,
              {.cuda = 1.26, .rocm = 2.07, .metal = 1.32, .vulkan = 2.16, .sycl = 1.81, .vllm = 1.69});

    model.set(Regime::Dense, {.low = 0.808, .high = 1.11});
    model.set(Regime::Experts, {.low = 0.696, .high = 1.16});
    model.set(Regime::MetalDense, {.low = 0.581, .high = 1.51});
    model.set(Regime::MetalExperts, {.low = 0.643, .high = 1.13});
    model.set(Regime::VulkanDense, {.low = 0.762, .high = 1.15});
    model.set(Regime::VulkanExperts, {.low = 0.379, .high = 1.1});
    model.set(Regime::Intel, {.low = 0.325, .high = 1.29});
    model.set(Regime::Batched, {.low = 0.58, .high = 1.56});
    model.set(Regime::Offloaded, {.low = 0.74, .high = 1.25});
    model.set(Regime::Unmeasured, {.low = 0.475, .high = 1.44});
    // NOLINTEND(modernize-use-std-numbers)
    // clang-format on
    return model;
}

} // namespace

const TimeModel& fittedTimeModel()
{
    static const TimeModel model = fittedConstants();
    return model;
}

} // namespace rigfit
