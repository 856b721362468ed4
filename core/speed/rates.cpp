#include "core/speed/rates.h"

#include <algorithm>
#include <cmath>

namespace rigfit {

namespace {

constexpr double tera = 1e12;

/// In TFLOPS; nothing if it multiplies them at 16 bits.
std::optional<double> narrowRate(const Scenario& scenario, const Device& device, const MatrixRates& matrix)
{
    const Kernels kernels = scenario.engine().traits().kernels;
    if (kernels == Kernels::Vllm) {
        // Other formats are unpacked to 16 bits, as are 4-bit floats before Blackwell.
        const std::string& quant = scenario.quant().name;
        const bool isNative =
            quant == "FP8" || (quant.ends_with("FP4") && device.architecture.starts_with("Blackwell"));
        return isNative ? matrix.fp8 : std::nullopt;
    }
    const Backend backend = scenario.rig.activeBackend();
    const bool hasIntegerKernels = kernels == Kernels::Ggml && (backend == Backend::Cuda || backend == Backend::Rocm);
    return hasIntegerKernels && scenario.sized->isQuantized() ? matrix.int8 : std::nullopt;
}

} // namespace

Rates ratesOf(const Scenario& scenario, const Device& device)
{
    // The medians of the catalogue's devices, for one whose own figures are not known.
    constexpr double operationsPerByte = 35;
    constexpr double matrixOverVector = 2;
    const double bandwidth = device.bandwidth * 1e9;
    const double vector = device.teraflops.value_or(operationsPerByte * bandwidth / tera);
    const MatrixRates matrix =
        device.matrix.value_or(MatrixRates{matrixOverVector * vector, matrixOverVector * vector});
    const auto narrow = narrowRate(scenario, device, matrix);
    const double wide = scenario.engine().traits().kernels == Kernels::Vllm ? matrix.f16 : matrix.f16Fast;
    return {bandwidth, vector * tera, matrix.f16 * tera, narrow.value_or(wide) * tera, narrow.has_value(), &device};
}

Rates ratesOf(const Scenario& scenario, const Layout& layout, const Stage& stage)
{
    const std::vector<Gpu>& gpus = scenario.rig.gpus;
    std::optional<Rates> slowest;
    for (std::size_t gpu = stage.firstGpu; gpu < gpus.size(); ++gpu) {
        if (layout.stageOn(gpu) != &stage)
            continue;
        Rates own = ratesOf(scenario, *gpus[gpu].device);
        const double load = stage.sliceOf(static_cast<Count>(gpu) % stage.gpus) * real(stage.gpus);
        for (const auto rate : {&Rates::bandwidth, &Rates::vector, &Rates::matrix, &Rates::weights}) {
            own.*rate /= load;
            if (slowest)
                (*slowest).*rate = std::min((*slowest).*rate, own.*rate);
        }
        if (!slowest)
            slowest = own;
    }
    return slowest ? *slowest : ratesOf(scenario, *gpus[stage.firstGpu].device);
}

Rates ratesOf(const Ram& ram)
{
    // About 1 TFLOPS for a desktop. Servers have more cores, but fewer for each channel.
    const double operations = std::pow(ram.bandwidth / 100, 0.6) * tera;
    return {ram.bandwidth * 1e9, operations, operations, operations};
}

bool hasKnownRates(const Rig& rig)
{
    return std::ranges::all_of(rig.gpus, [](const Gpu& gpu) { return gpu.device->teraflops.has_value(); });
}

} // namespace rigfit
