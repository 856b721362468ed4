#include "core/engines/vllm/support.h"

#include "core/base/text.h"
#include "core/engines/vllm/settings.h"
#include "core/formats/family.h"

#include <algorithm>

namespace rigfit::vllm {

// From vLLM's docs (getting_started/installation/gpu, features/quantization), vllm/platforms/cuda.py and
// vllm/config/model.py. AWQ, GPTQ and INT8 on AMD are from published runs.
namespace {

bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names)
{
    return std::ranges::count(names, name) > 0;
}

std::span<const Gpu> gpusInUse(const Scenario& scenario)
{
    return std::span(scenario.rig.gpus).first(std::min<std::size_t>(gpusUsed(scenario), scenario.rig.gpus.size()));
}

bool lacksBfloat16(const Gpu& gpu)
{
    return isOneOf(gpu.device->architecture, {"Volta", "Turing", "GCN 5.1"});
}

/// The quantized formats that it has kernels for; nothing if that is all of them.
std::optional<std::string_view> quantizedFormatsOn(const Device& device)
{
    if (device.architecture == "Volta")
        return "GPTQ, NF4";
    if (device.architecture == "Turing")
        return "FP8, INT8, NVFP4, AWQ, GPTQ, NF4";
    switch (device.vendor) {
    case Vendor::Amd:
        return isOneOf(device.architecture, {"CDNA 3", "CDNA 4", "RDNA 4"}) ? "FP8, INT8, MXFP4, AWQ, GPTQ"
                                                                            : "INT8, MXFP4, AWQ, GPTQ";
    case Vendor::Intel: return "FP8, MXFP4, AWQ, GPTQ";
    case Vendor::Huawei: return "INT8";
    default: return std::nullopt;
    }
}

std::optional<Error> deviceObstacle(const Device& device)
{
    if (device.vendor == Vendor::Apple || device.architecture == "Pascal" || device.lacksRocm)
        return Error(Fault::DeviceNotSupported, {engineName, device.name});
    return std::nullopt;
}

std::optional<Error> modelObstacle(const Scenario& scenario, const SizedModel& sized)
{
    const Quant& quant = sized.quant;
    const bool isQuantized = quant.kind != Quant::Kind::Uniform && !isOneOf(quant.name, {"F32", "F16", "BF16"});
    for (const Gpu& gpu : gpusInUse(scenario)) {
        if (const auto formats = quantizedFormatsOn(*gpu.device);
            isQuantized && formats && !contains(*formats, quant.name))
            return Error(Fault::QuantNotOnDevice, {quant.name, gpu.device->name, "F16, " + std::string(*formats)});
    }
    if (familyNamed(sized.model->family).vllm.needsBfloat16 && numberTypeOf(scenario) == CacheType::F16)
        return Error(Fault::NeedsBfloat16, {engineName});
    const Count gpus = scenario.count(tensorParallel);
    for (const CacheKind& kind : sized.cacheKinds) {
        if (!kind.dividesAmong(gpus))
            return Error(Fault::HeadsNotDivisible, {gpus, kind.shape().heads, kind.shape().kvHeads});
    }
    return std::nullopt;
}

} // namespace

std::optional<Error> obstacleOf(const Scenario& scenario)
{
    const Rig& rig = scenario.rig;
    if (rig.gpus.empty())
        return Error(Fault::NeedsGpu, {engineName});
    for (const Gpu& gpu : gpusInUse(scenario)) {
        if (auto obstacle = deviceObstacle(*gpu.device))
            return obstacle;
    }
    if (rig.hasMixedVendors())
        return Error(Fault::MixedVendors, {engineName});
    if (rig.backend == Backend::Vulkan || rig.backend == Backend::Metal)
        return Error(Fault::BackendNotForEngine, {backendNames[*rig.backend], engineName});
    if (auto obstacle = modelObstacle(scenario, *scenario.sized); obstacle || !scenario.draft)
        return obstacle;
    const Count own = scenario.model().vocabulary;
    if (const Count drafts = scenario.draft->model->vocabulary; own > 0 && drafts > 0 && drafts != own)
        return Error(Fault::DraftVocabularyDiffers, {own, drafts});
    // A draft model has no number type of its own.
    if (const std::string& quant = scenario.draft->quant.name; quant == "F32" && scenario.quant().name != quant)
        return Error(Fault::QuantNotLoadable, {quant, engineName});
    return modelObstacle(scenario, *scenario.draft);
}

void addSupportNotes(const Scenario& scenario, std::vector<Note>& notes)
{
    const std::span<const Gpu> gpus = gpusInUse(scenario);
    const auto dropped = std::ranges::find_if(
        gpus, [](const Gpu& gpu) { return isOneOf(gpu.device->architecture, {"Volta", "GCN 5.1", "CDNA", "RDNA 2"}); });
    if (dropped != gpus.end())
        notes.push_back({Caveat::NeedsOtherRelease, {engineName, dropped->device->name}});
    if (!gpus.empty() && gpus.front().device->vendor == Vendor::Huawei)
        notes.push_back({Caveat::NeedsPlugin, {"vllm-ascend"}});
    if (scenario.quant().name == "NF4")
        notes.push_back({Caveat::NeedsPlugin, {"vllm-bnb-plugin"}});
    if (scenario.quant().name == "BF16" && numberTypeOf(scenario) == CacheType::F16)
        notes.push_back({Caveat::LoadedAsFloat16});
}

CacheType numberTypeOf(const Scenario& scenario)
{
    const std::string& quant = scenario.quant().name;
    if (quant == "F32")
        return CacheType::F32;
    return quant == "F16" || std::ranges::any_of(gpusInUse(scenario), lacksBfloat16) ? CacheType::F16 : CacheType::Bf16;
}

bool needsFp8Cache(const Scenario& scenario)
{
    return familyNamed(scenario.model().family).vllm.needsFp8Cache;
}

CacheTypes cacheTypesOf(const Scenario& scenario)
{
    CacheType type = needsFp8Cache(scenario) ? CacheType::Fp8 : scenario.cache.keys;
    if (type != CacheType::Fp8 && (type == CacheType::F32) != (scenario.quant().name == "F32"))
        type = type == CacheType::F32 ? CacheType::F16 : CacheType::F32;
    return {type, type};
}

} // namespace rigfit::vllm
