#include "app/fit/source.h"

#include <iomanip>

namespace rigfit {

namespace {

// As core/speed/timemodel.h spells them.
constexpr std::array platformFields{"cuda", "rocm", "metal", "vulkan", "sycl", "vllm"};
constexpr std::array termSpellings{
    "DenseRead",          "ExpertRead", "StackedMemory",  "CacheRead",   "NoFlashAttention",
    "StateTraffic",       "RamRead",    "Dequantization", "NarrowQuant", "BatchMath",
    "AttentionMath",      "Layer",      "OldGpuLayer",    "IntelLayer",  "ExpertLayer",
    "BatchedExpertLayer", "Link"};
constexpr std::array promptTermSpellings{"DenseMath", "ExpertMath", "AttentionMath", "WeightRead"};
constexpr std::array regimeSpellings{"Dense",         "Experts", "MetalDense", "MetalExperts", "VulkanDense",
                                     "VulkanExperts", "Intel",   "Batched",    "Offloaded",    "Unmeasured"};
static_assert(platformFields.size() == platformCount && termSpellings.size() == termCount &&
              promptTermSpellings.size() == promptTermCount && regimeSpellings.size() == regimeCount);

template <std::size_t Terms>
void printTerms(std::ostream& out, const char* type, const std::array<const char*, Terms>& names,
                const std::array<std::array<double, Terms>, platformCount>& constants)
{
    for (std::size_t term = 0; term < Terms; ++term) {
        out << "    model.set(" << type << "::" << names.at(term) << ",\n              {";
        for (std::size_t platform = 0; platform < platformCount; ++platform)
            out << (platform == 0 ? "." : ", .") << platformFields.at(platform) << " = "
                << constants.at(platform).at(term);
        out << "});\n";
    }
    out << '\n';
}

} // namespace

void printSource(std::ostream& out, const TimeModel& model)
{
    out << std::setprecision(3) << R"(// Written by `rigfit-fit --source`.
#include "core/speed/timemodel.h"

namespace rigfit {
namespace {

TimeModel fittedConstants()
{
    TimeModel model{};
    // clang-format off
    // NOLINTBEGIN(modernize-use-std-numbers): these are fitted, whatever they resemble
)";
    printTerms(out, "Term", termSpellings, model.constants);
    printTerms(out, "PromptTerm", promptTermSpellings, model.promptConstants);
    for (std::size_t regime = 0; regime < regimeCount; ++regime) {
        const Spread spread = model.spreads.at(regime);
        out << "    model.set(Regime::" << regimeSpellings.at(regime) << ", {.low = " << spread.low
            << ", .high = " << spread.high << "});\n";
    }
    out << R"(    // NOLINTEND(modernize-use-std-numbers)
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
)";
}

} // namespace rigfit
