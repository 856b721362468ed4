#include "core/engine/caveats.h"

#include "core/base/limits.h"
#include "core/engine/llamacppfamilies.h"

#include <algorithm>

namespace rigfit {
namespace {

void addIgnoredOptions(const Scenario& scenario, std::vector<Note>& notes)
{
    const auto onlyFor = [&](Engine engine, const char* option, bool given) {
        if (given && scenario.engine() != engine)
            notes.push_back({Caveat::OptionIgnored, {option, engineNames[scenario.engine()]}});
    };
    const Placement& placement = scenario.placement;
    onlyFor(Engine::LlamaCpp, "--gpu-layers", placement.automatic || placement.gpuLayers);
    onlyFor(Engine::LlamaCpp, "--n-cpu-moe", placement.cpuMoeLayers > 0);
    onlyFor(Engine::LlamaCpp, "--tensor-split", !placement.split.empty());
    onlyFor(Engine::LlamaCpp, "--kv-unified", scenario.unifiedCache);
    onlyFor(Engine::LlamaCpp, "--swa-full", scenario.fullWindowCache);
    onlyFor(Engine::Vllm, "--tensor-parallel", scenario.tensorParallel.value_or(1) > 1);
    onlyFor(Engine::Vllm, "--max-num-seqs", scenario.maxSequences.has_value());
    onlyFor(Engine::Vllm, "--gpu-memory-utilization", scenario.utilization != Scenario().utilization);
}

void addRigCaveats(const Scenario& scenario, std::vector<Note>& notes)
{
    const Rig& rig = scenario.rig;
    if (rig.gpus.size() > 1 && std::ranges::any_of(rig.gpus, [](const Gpu& gpu) { return gpu.device->isUnified(); }))
        notes.push_back({Caveat::SeveralMachines});
    if (rig.hasMixedVendors())
        notes.push_back({Caveat::MixedVendors});
    const auto stranger = std::ranges::find_if(
        rig.gpus, [&](const Gpu& gpu) { return !runsOn(rig.activeBackend(), gpu.device->vendor); });
    if (stranger != rig.gpus.end())
        notes.push_back({Caveat::BackendNotForDevice, {backendNames[rig.activeBackend()], stranger->device->name}});
}

void addLlamaCppCaveats(const Scenario& scenario, std::vector<Note>& notes)
{
    const Placement& placement = scenario.placement;
    const Rig& rig = scenario.rig;
    if (rig.hasOneMemory() && (placement.cpuMoeLayers > 0 ||
                               placement.gpuLayers.value_or(limits::layers) <= std::ssize(scenario.sized->layers)))
        notes.push_back({Caveat::OneMemory});
    if (placement.cpuMoeLayers > 0 && !scenario.sized->hasExperts())
        notes.push_back({Caveat::NoExpertsToMove});
    if (!placement.split.empty() && placement.split.size() != rig.gpus.size())
        notes.push_back({Caveat::SplitDoesNotMatchGpus});

    const bool oddHeads = llamaCppFamily(scenario.model().family).oddHeadSize ||
                          std::ranges::any_of(scenario.sized->cacheKinds, [](const Attention& kind) {
                              return kind.keyDim % 32 != 0 || kind.valueDim % 32 != 0;
                          });
    if (oddHeads && (isQuantized(scenario.keyCache) || isQuantized(scenario.valueCache)))
        notes.push_back({Caveat::HeadNotQuantizable});
    // ggml/src/ggml-cuda/fattn.cu builds flash attention for these pairs only, unless told otherwise.
    const bool hasKernel = scenario.keyCache == scenario.valueCache &&
                           (scenario.keyCache <= CacheType::Q8_0 || scenario.keyCache == CacheType::Q4_0);
    if (scenario.flashAttention && !hasKernel && !rig.gpus.empty() && rig.activeBackend() <= Backend::Rocm)
        notes.push_back({Caveat::CacheWithoutFastKernel});
}

void addVllmCaveats(const Scenario& scenario, std::vector<Note>& notes)
{
    const Rig& rig = scenario.rig;
    if (rig.gpus.empty() || rig.activeBackend() == Backend::Metal || rig.activeBackend() == Backend::Vulkan)
        notes.push_back({Caveat::EngineNotForDevice, {engineNames[Engine::Vllm]}});
    if (scenario.keyCache != scenario.valueCache)
        notes.push_back({Caveat::CacheTypesDiffer});
    if (scenario.activeTensorParallel() < std::ssize(rig.gpus))
        notes.push_back({Caveat::IdleGpus, {scenario.activeTensorParallel()}});
    if (scenario.batch > scenario.activeMaxSequences())
        notes.push_back({Caveat::BatchAboveMaxSequences});
}

} // namespace

std::vector<Note> caveatsOf(const Scenario& scenario)
{
    std::vector<Note> notes = scenario.sized->notes;
    if (scenario.exceedsTraining())
        notes.push_back({Caveat::BeyondTrainedContext, {scenario.model().trainedContext}});
    addIgnoredOptions(scenario, notes);
    addRigCaveats(scenario, notes);
    if (scenario.engine() == Engine::LlamaCpp)
        addLlamaCppCaveats(scenario, notes);
    if (scenario.engine() == Engine::Vllm)
        addVllmCaveats(scenario, notes);
    if (scenario.draft) {
        notes.push_back({Caveat::DraftSpeedNotModelled});
        // llama.cpp's common/speculative.cpp allows this much padding between the two.
        constexpr Count allowedDifference = 128;
        const Count own = scenario.model().vocabulary;
        if (own > 0 && std::abs(scenario.draft->model->vocabulary - own) > allowedDifference)
            notes.push_back({Caveat::DraftVocabularyDiffers});
    }
    return notes;
}

} // namespace rigfit
