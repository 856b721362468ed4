#include "core/speed/timemodel.h"

#include <algorithm>
#include <numeric>

namespace rigfit {
namespace {

constexpr double microsecond = 1e-6;

Cost costOf(Term term)
{
    using enum Term;
    switch (term) {
    case DenseRead:
    case ExpertRead:
    case StackedMemory: return Cost::Weights;
    case CacheRead:
    case NoFlashAttention:
    case StateTraffic:
    case AttentionMath: return Cost::Cache;
    case RamRead: return Cost::Ram;
    case Dequantization:
    case NarrowQuant:
    case BatchMath: return Cost::Arithmetic;
    case Link: return Cost::Link;
    default: return Cost::Latency;
    }
}

Platform platformOf(const Scenario& scenario, const Execution& execution)
{
    constexpr std::array byBackend{Platform::Cuda, Platform::Rocm, Platform::Metal, Platform::Vulkan, Platform::Sycl};
    if (execution.kernels == Kernels::Vllm)
        return Platform::Vllm;
    if (execution.kernels == Kernels::Mlx)
        return Platform::Metal;
    return byBackend.at(static_cast<std::size_t>(scenario.rig.activeBackend()));
}

Regime regimeOf(const Scenario& scenario, const Layout& layout, const Workload& workload, Platform platform)
{
    const std::vector<Gpu>& gpus = scenario.rig.gpus;
    const bool lacksRate = std::ranges::any_of(gpus, [](const Gpu& gpu) { return !gpu.device->teraflops; });
    if (layout.gpuLayers == 0 || lacksRate || !workload.execution.knownKernels || scenario.model().typed ||
        workload.cacheToCpu > 0 || (layout.readsRam() && workload.sequences > 1))
        return Regime::Unmeasured;
    if (layout.readsRam())
        return Regime::Offloaded;
    if (gpus.front().device->vendor == Vendor::Intel || platform == Platform::Sycl)
        return Regime::Intel;

    if (workload.sequences > 1)
        return Regime::Batched;
    const bool sparse = scenario.sized->hasExperts();
    if (platform == Platform::Metal)
        return sparse ? Regime::MetalExperts : Regime::MetalDense;
    if (platform == Platform::Vulkan)
        return sparse ? Regime::VulkanExperts : Regime::VulkanDense;
    return sparse ? Regime::Experts : Regime::Dense;
}

/// The share of all experts that a batch touches. Tokens pick the same ones a little more often than chance would.
double expertsTouched(const Scenario& scenario, double batch)
{
    return 1 - std::pow(1 - scenario.model().activeExpertShare(), std::pow(batch, 0.9));
}

} // namespace

Step stepOf(const Scenario& scenario, const Layout& layout, const Workload& workload)
{
    const Work& gpu = workload.gpu;
    const Work& host = workload.host;
    const double batch = real(workload.sequences);
    const double touched = expertsTouched(scenario, batch);
    const double experts = gpu.allExperts * touched;
    const double ram = host.denseRead + host.allExperts * touched + host.cacheRead + host.stateTraffic;
    const bool quantized = scenario.sized->bitsPerWeight() < 15;
    const double attentionMath = gpu.attentionMath + host.attentionMath;

    Step step{.platform = platformOf(scenario, workload.execution)};
    step.regime = regimeOf(scenario, layout, workload, step.platform);
    step.traffic = {gpu.denseRead + experts, gpu.cacheRead + gpu.stateTraffic, ram + workload.cacheToCpu};
    const auto set = [&](Term term, double seconds) { step.terms.at(static_cast<std::size_t>(term)) = seconds; };
    set(Term::DenseRead, gpu.denseRead);
    set(Term::ExpertRead, experts);
    set(Term::StackedMemory, gpu.stackedMemoryRead);
    set(Term::CacheRead, gpu.cacheRead);
    set(Term::NoFlashAttention, workload.execution.flashAttention ? 0 : gpu.cacheRead);
    set(Term::StateTraffic, gpu.stateTraffic);
    set(Term::RamRead, ram);
    set(Term::Dequantization, quantized ? gpu.matrixMath : 0);
    // Under about 4.5 bits, unpacking costs back much of the time that the smaller weights save.
    set(Term::NarrowQuant, std::max(4.5 - scenario.sized->bitsPerWeight(), 0.0) * gpu.matrixMath);
    set(Term::BatchMath, (gpu.matrixMath + host.matrixMath) * std::pow(batch - 1, 0.75));
    set(Term::AttentionMath, attentionMath);
    set(Term::Layer, gpu.layers * microsecond);
    set(Term::OldGpuLayer, gpu.oldGpuLayers * microsecond);
    set(Term::IntelLayer, gpu.intelLayers * microsecond);
    set(Term::ExpertLayer, gpu.expertLayers * microsecond);
    set(Term::BatchedExpertLayer, gpu.expertLayers * std::log2(batch) * microsecond);
    set(Term::Link, gpu.layers * std::log2(real(layout.tensorParallel())) * std::sqrt(batch) * microsecond);

    const auto setPrompt = [&](PromptTerm term, double seconds) {
        step.promptTerms.at(static_cast<std::size_t>(term)) = seconds;
    };
    // Each micro-batch reads every weight.
    setPrompt(scenario.sized->hasExperts() ? PromptTerm::ExpertMath : PromptTerm::DenseMath, gpu.matrixMath);
    setPrompt(PromptTerm::AttentionMath, gpu.promptAttentionMath + host.promptAttentionMath);
    setPrompt(PromptTerm::WeightRead, (gpu.denseRead + gpu.allExperts) / workload.execution.microBatch.real());
    return step;
}

void TimeModel::set(Term term, const ByPlatform& values)
{
    for (std::size_t platform = 0; platform < platformCount; ++platform)
        constants.at(platform).at(static_cast<std::size_t>(term)) = values.all().at(platform);
}

void TimeModel::set(PromptTerm term, const ByPlatform& values)
{
    for (std::size_t platform = 0; platform < platformCount; ++platform)
        promptConstants.at(platform).at(static_cast<std::size_t>(term)) = values.all().at(platform);
}

std::array<double, costCount> TimeModel::secondsByCost(const Step& step) const
{
    const auto& own = constants.at(static_cast<std::size_t>(step.platform));
    std::array<double, costCount> times = step.traffic;
    for (std::size_t term = 0; term < termCount; ++term)
        times.at(static_cast<std::size_t>(costOf(static_cast<Term>(term)))) += own.at(term) * step.terms.at(term);
    return times;
}

double TimeModel::seconds(const Step& step) const
{
    const auto times = secondsByCost(step);
    return std::accumulate(times.begin(), times.end(), 0.0);
}

double TimeModel::secondsPerPromptToken(const Step& step) const
{
    const auto& own = promptConstants.at(static_cast<std::size_t>(step.platform));
    return std::inner_product(own.begin(), own.end(), step.promptTerms.begin(), 0.0);
}

} // namespace rigfit
