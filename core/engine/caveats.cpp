#include "core/engine/caveats.h"

#include "core/base/limits.h"
#include "core/engine/llamacpp.h"
#include "core/engine/vllmsupport.h"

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

    if (rig.hasMixedVendors())
        notes.push_back({Caveat::MixedVendors});
    if (attendsOnCpu(scenario))
        notes.push_back({Caveat::CacheWithoutFastKernel});
    // common/speculative.cpp allows this much padding between the two.
    constexpr Count allowedDifference = 128;
    const Count own = scenario.model().vocabulary;
    if (scenario.draft && own > 0 && std::abs(scenario.draft->model->vocabulary - own) > allowedDifference)
        notes.push_back({Caveat::DraftVocabularyDiffers});
}

void addVllmCaveats(const Scenario& scenario, std::vector<Note>& notes)
{
    const Rig& rig = scenario.rig;
    addVllmSupportNotes(scenario, notes);
    if (const CacheTypes used = scenario.activeCache(); used != CacheTypes{scenario.keyCache, scenario.valueCache})
        notes.push_back({Caveat::CacheTypeOverruled, {cacheTypeNames[used.keys]}});
    if (scenario.keyCache == CacheType::Fp8)
        std::erase(notes, Note{Caveat::CheckpointAsksForFp8Cache});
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

    if (scenario.engine() == Engine::LlamaCpp)
        addLlamaCppCaveats(scenario, notes);
    if (scenario.engine() == Engine::Vllm)
        addVllmCaveats(scenario, notes);
    if (scenario.draft)
        notes.push_back({Caveat::DraftSpeedNotModelled});
    return notes;
}

} // namespace rigfit
