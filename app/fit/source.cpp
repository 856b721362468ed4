#include "app/fit/source.h"

#include "app/fit/priors.h"

#include <iomanip>

namespace rigfit {

namespace {

// As core/speed/timemodel.h spells them.
constexpr std::array regimeSpellings{"Step",
                                     "MetalStep",
                                     "VulkanStep",
                                     "ServedStep",
                                     "BatchedStep",
                                     "RamAloneStep",
                                     "UnmeasuredStep",
                                     "NvidiaPrompt",
                                     "ApplePrompt",
                                     "OtherPrompt",
                                     "OffloadedPrompt",
                                     "UnmeasuredPrompt",
                                     "FirstTokenAlone",
                                     "FirstTokenStaggered",
                                     "FirstTokenTogether",
                                     "RateUnderLoad"};
static_assert(regimeSpellings.size() == regimeCount);

template <std::size_t Size>
void printList(std::ostream& out, const std::array<double, Size>& values)
{
    for (std::size_t index = 0; index < Size; ++index)
        out << (index == 0 ? "{" : ", ") << values.at(index);
    out << '}';
}

std::ostream& operator<<(std::ostream& out, Spread spread)
{
    return out << "{.low = " << spread.low << ", .high = " << spread.high << '}';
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
    TimeModel model;
    // clang-format off
    // NOLINTBEGIN(modernize-use-std-numbers): these are fitted, whatever they resemble
    // For CUDA, ROCm, Metal, Vulkan, SYCL, vLLM, MLX and the CPU.
)";
    for (std::size_t term = 0; term < termCount; ++term) {
        out << "    model.set(Term::" << priors.at(term).spelling << ", ";
        printList(out, model.constants.at(term));
        out << ");\n";
    }
    out << '\n';
    for (std::size_t regime = 0; regime < regimeCount; ++regime)
        out << "    model.set(Regime::" << regimeSpellings.at(regime) << ", " << model.spreads.at(regime) << ");\n";
    out << "\n    model.acceptance = ";
    printList(out, model.acceptance);
    out << ";\n    model.mtpGain = " << model.mtpGain << R"(;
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
)";
}

} // namespace rigfit
