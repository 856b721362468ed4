#include "core/speed/regime.h"

#include "core/speed/rates.h"

namespace rigfit {

namespace {

bool isUnmeasured(const Scenario& scenario, const Execution& execution)
{
    return !hasKnownRates(scenario.rig) || !execution.knownKernels || scenario.model().typed || execution.attendsOnCpu;
}

} // namespace

Regime stepRegime(const Scenario& scenario, const Layout& layout, const Execution& execution, Count sequences)
{
    if (layout.gpuLayers == 0)
        return Regime::RamAloneStep;
    if (isUnmeasured(scenario, execution) || (layout.readsRam() && sequences > 1))
        return Regime::UnmeasuredStep;
    const Platform platform = platformOf(scenario);
    if (scenario.rig.gpus.front().device->vendor == Vendor::Intel || platform == Platform::Vulkan)
        return Regime::VulkanStep;
    if (platform == Platform::Vllm)
        return Regime::ServedStep;
    if (sequences > 1)
        return Regime::BatchedStep;
    return platform == Platform::Metal ? Regime::MetalStep : Regime::Step;
}

Regime promptRegime(const Scenario& scenario, const Layout& layout, const Execution& execution)
{
    if (scenario.rig.gpus.empty() || isUnmeasured(scenario, execution))
        return Regime::UnmeasuredPrompt;
    if (layout.readsRam())
        return Regime::OffloadedPrompt;
    if (scenario.rig.activeBackend() == Backend::Cuda)
        return Regime::NvidiaPrompt;
    return scenario.rig.activeBackend() == Backend::Metal ? Regime::ApplePrompt : Regime::OtherPrompt;
}

Regime firstTokenRegime(const Scenario& scenario)
{
    if (scenario.batch == 1)
        return Regime::FirstTokenAlone;
    return arrivalsOf(scenario) == Arrivals::Staggered ? Regime::FirstTokenStaggered : Regime::FirstTokenTogether;
}

} // namespace rigfit
