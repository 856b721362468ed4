#include "core/engine/obstacles.h"

#include "core/engine/vllmsupport.h"
#include "core/formats/family.h"

#include <algorithm>

namespace rigfit {

namespace {

std::optional<Error> rigObstacle(const Rig& rig)
{
    for (const Gpu& gpu : rig.gpus) {
        if (gpu.device->isUnified() && rig.gpus.size() > 1)
            return Error(Fault::SeveralMachines, {gpu.device->name});
        if (rig.backend && !runsOn(*rig.backend, gpu.device->vendor))
            return Error(Fault::BackendNotForDevice, {backendNames[*rig.backend], gpu.device->name});
    }
    return std::nullopt;
}

/// A quantized row of the cache is a whole number of blocks in each head (src/llama-context.cpp).
bool hasUnquantizableHeads(const Scenario& scenario)
{
    constexpr Count block = 32;
    const bool keys = isQuantized(scenario.keyCache);
    const bool values = isQuantized(scenario.valueCache);
    if (values && familyNamed(scenario.model().family).llamaCpp.oddHeadSize)
        return true;
    return std::ranges::any_of(scenario.sized->cacheKinds, [&](const Attention& kind) {
        return (keys && kind.keyDim % block != 0) || (values && kind.valueDim % block != 0);
    });
}

std::optional<Error> llamaCppObstacle(const Scenario& scenario)
{
    constexpr Count mostSlots = 256; // LLAMA_MAX_SEQ
    if (scenario.batch > mostSlots)
        return Error(Fault::TooManySlots, {mostSlots});
    if (hasUnquantizableHeads(scenario))
        return Error(Fault::HeadNotQuantizable);
    for (const Gpu& gpu : scenario.rig.gpus) {
        // docs/backend/CANN.md
        const std::string& quant = scenario.quant().name;
        if (gpu.device->vendor == Vendor::Huawei && quant != "F16" && quant != "Q8_0" && quant != "Q4_0")
            return Error(Fault::QuantNotOnDevice, {quant, gpu.device->name, "F16, Q8_0, Q4_0"});
    }
    return std::nullopt;
}

} // namespace

std::optional<Error> obstacleTo(const Scenario& scenario)
{
    if (auto obstacle = rigObstacle(scenario.rig))
        return obstacle;
    if (scenario.engine() == Engine::LlamaCpp)
        return llamaCppObstacle(scenario);
    return scenario.engine() == Engine::Vllm ? vllmObstacle(scenario) : std::nullopt;
}

} // namespace rigfit
