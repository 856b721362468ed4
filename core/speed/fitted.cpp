// Written by `rigfit-fit --source`.
#include "core/speed/timemodel.h"

namespace rigfit {
namespace {

TimeModel fittedConstants()
{
    TimeModel model;
    // clang-format off
    // NOLINTBEGIN(modernize-use-std-numbers): these are fitted, whatever they resemble
    // For CUDA, ROCm, Metal, Vulkan, SYCL, vLLM, MLX and the CPU.
    model.set(Term::DenseRead, {0.114, 0.139, 0.122, 0.12, 0.117, 0.112, 0.11, 0.12});
    model.set(Term::ExpertRead, {0.12, 0.134, 0.14, 0.137, 0.132, 0.12, 0.13, 0.131});
    model.set(Term::StackedMemory, {0.2, 0.179, 0.176, 0.176, 0.176, 0.141, 0.176, 0.176});
    model.set(Term::TwoDieRead, {0.1, 0.1, 0.106, 0.1, 0.1, 0.1, 0.0944, 0.1});
    model.set(Term::NarrowRead, {0.133, 0.133, 0.133, 0.133, 0.133, 0.131, 0.133, 0.133});
    model.set(Term::CacheRead, {0.114, 0.117, 0.118, 0.117, 0.117, 0.112, 0.116, 0.117});
    model.set(Term::NoFlashAttention, {0.653, 0.633, 0.638, 0.63, 0.633, 0.633, 0.633, 0.633});
    model.set(Term::StateTraffic, {0.565, 0.56, 0.562, 0.584, 0.558, 0.466, 0.557, 0.556});
    model.set(Term::VectorAttention, {6.63, 6.44, 7.86, 6.47, 6.63, 6.6, 6.2, 6.6});
    model.set(Term::MatrixAttention, {4.09, 4.09, 4.09, 4.09, 4.09, 4.1, 4.09, 4.09});
    model.set(Term::Dequantization, {1.23, 1.16, 1.21, 1.1, 1.1, 1.13, 1, 1.13});
    model.set(Term::NarrowQuant, {9.83, 11.3, 8.99, 9.4, 9.44, 9.44, 9.44, 9.44});
    model.set(Term::VectorBatch, {2.79, 2.63, 2.81, 2.69, 2.63, 2.63, 2.63, 2.63});
    model.set(Term::MatrixTile, {17.9, 17.9, 17.9, 17.9, 17.9, 19.5, 17.9, 17.9});
    model.set(Term::MatrixBatch, {1.01, 1.01, 1.08, 1.01, 1.01, 0.927, 1.01, 1.01});
    model.set(Term::ExpertBatch, {3.75, 3.75, 3.75, 3.75, 3.75, 4.12, 3.75, 3.75});
    model.set(Term::Layer, {41.2, 72.2, 82.2, 60.3, 53.9, 47.1, 40.2, 54.5});
    model.set(Term::ExpertLayer, {48.4, 58, 60.6, 59.5, 56.4, 42.6, 48.6, 52.7});
    model.set(Term::BatchedExpertLayer, {3.26, 3.27, 3.31, 3.29, 3.27, 3.01, 3.27, 3.27});
    model.set(Term::RecurrentLayer, {18.6, 17.9, 18, 18.8, 17.7, 16, 17.3, 17.5});
    model.set(Term::OldGpuLayer, {119, 94.2, 102, 102, 102, 102, 102, 102});
    model.set(Term::IntelLayer, {181, 181, 181, 206, 174, 181, 181, 181});
    model.set(Term::TwoDieLayer, {32.9, 32.9, 35.4, 32.9, 32.9, 32.9, 31.1, 32.9});
    model.set(Term::FastLinkLayer, {8.1, 8.1, 8.1, 8.1, 8.1, 8.12, 8.1, 8.1});
    model.set(Term::BusLayer, {16.1, 16.1, 16.1, 16.1, 16.1, 14.6, 16.1, 16.1});
    model.set(Term::FastLinkTraffic, {0.455, 0.455, 0.455, 0.455, 0.455, 0.404, 0.455, 0.455});
    model.set(Term::BusTraffic, {1.56, 1.45, 1.45, 1.45, 1.45, 1.29, 1.45, 1.45});
    model.set(Term::RamRead, {0.122, 0.13, 0.126, 0.126, 0.126, 0.126, 0.126, 0.122});
    model.set(Term::RamScaling, {0.788, 0.891, 0.878, 0.878, 0.878, 0.878, 0.878, 0.945});
    model.set(Term::CpuLayer, {47.4, 47, 47, 47, 47, 47, 47, 46.9});
    model.set(Term::CpuExpertLayer, {145, 145, 140, 140, 140, 140, 140, 137});
    model.set(Term::CpuBatch, {0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5});
    model.set(Term::CpuAttention, {1.36, 1.36, 1.36, 1.36, 1.36, 1.36, 1.36, 1.28});
    model.set(Term::PromptWideMath, {0.972, 1.05, 1.04, 1.03, 0.834, 1.62, 0.865, 1.04});
    model.set(Term::PromptNarrowMath, {1.14, 1.49, 1.25, 1.25, 1.25, 1.14, 1.25, 1.25});
    model.set(Term::PromptExpertMath, {0.396, 0.378, 0.334, 0.384, 0.384, 0.412, 0.343, 0.383});
    model.set(Term::PromptVectorMath, {0.232, 0.326, 0.262, 0.31, 0.175, 0.255, 0.258, 0.255});
    model.set(Term::PromptOldGpuMath, {0.266, 0.297, 0.297, 0.494, 0.195, 0.297, 0.297, 0.297});
    model.set(Term::PromptActivations, {186, 161, 143, 156, 143, 115, 149, 150});
    model.set(Term::PromptState, {0.403, 0.376, 0.373, 0.354, 0.348, 0.36, 0.422, 0.365});
    model.set(Term::PromptAttention, {2.13, 1.85, 1.95, 1.65, 1.84, 1.97, 1.51, 1.83});
    model.set(Term::PromptNoFlashAttention, {1.07, 1.05, 1.05, 1.05, 1.05, 1.05, 1.05, 1.05});
    model.set(Term::PromptVectorAttention, {2.71, 3.09, 2.71, 2.3, 2.93, 2.71, 2.71, 2.71});
    model.set(Term::PromptDenseRead, {0.457, 0.468, 0.452, 0.469, 0.449, 0.426, 0.464, 0.46});
    model.set(Term::PromptExpertRead, {2.91, 2.36, 1.67, 2.17, 2.67, 2.83, 2.66, 2.42});
    model.set(Term::PromptUnpacking, {0.65, 0.649, 0.68, 0.662, 0.588, 0.665, 0.679, 0.649});
    model.set(Term::PromptLayer, {60.4, 59.7, 58.4, 61.4, 59.4, 54.6, 60.5, 59.5});
    model.set(Term::PromptBusCrossing, {0.804, 0.827, 0.827, 0.827, 0.827, 0.827, 0.827, 0.827});
    model.set(Term::PromptCpuDenseMath, {0.449, 0.449, 0.449, 0.449, 0.449, 0.449, 0.449, 0.449});
    model.set(Term::PromptCpuExpertMath, {0.579, 0.579, 0.579, 0.579, 0.579, 0.579, 0.579, 0.557});
    model.set(Term::PromptCpuAttention, {2.12, 2.12, 2.12, 2.12, 2.12, 2.12, 2.12, 2.14});
    model.set(Term::RequestSetUp, {2.41e+04, 2.41e+04, 2.41e+04, 2.41e+04, 2.41e+04, 2.4e+04, 2.41e+04, 2.41e+04});

    model.set(Regime::Step, {.low = 0.743, .high = 1.18});
    model.set(Regime::MetalStep, {.low = 0.568, .high = 1.21});
    model.set(Regime::VulkanStep, {.low = 0.633, .high = 1.25});
    model.set(Regime::ServedStep, {.low = 0.661, .high = 1.22});
    model.set(Regime::BatchedStep, {.low = 0.661, .high = 1.23});
    model.set(Regime::RamAloneStep, {.low = 0.263, .high = 1.61});
    model.set(Regime::UnmeasuredStep, {.low = 0.359, .high = 1.31});
    model.set(Regime::NvidiaPrompt, {.low = 0.459, .high = 1.6});
    model.set(Regime::ApplePrompt, {.low = 0.517, .high = 1.62});
    model.set(Regime::OtherPrompt, {.low = 0.449, .high = 2.07});
    model.set(Regime::OffloadedPrompt, {.low = 0.465, .high = 1.76});
    model.set(Regime::UnmeasuredPrompt, {.low = 0.334, .high = 2.03});
    model.set(Regime::FirstTokenAlone, {.low = 0.476, .high = 1.75});
    model.set(Regime::FirstTokenStaggered, {.low = 0.708, .high = 2.48});
    model.set(Regime::FirstTokenTogether, {.low = 0.433, .high = 4.71});
    model.set(Regime::RateUnderLoad, {.low = 0.692, .high = 1.4});

    model.acceptance = {0.92, 0.83, 0.64};
    model.mtpGain = {.low = 0.751, .high = 1.18};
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
