#include "core/engines/vllm/vllm.h"

#include "core/engine/commonsettings.h"
#include "core/engine/request.h"
#include "core/engines/generic/generic.h"
#include "core/engines/vllm/allocation.h"
#include "core/engines/vllm/launch.h"
#include "core/engines/vllm/pipeline.h"
#include "core/engines/vllm/reading.h"
#include "core/engines/vllm/settings.h"
#include "core/engines/vllm/support.h"
#include "core/formats/family.h"

namespace rigfit::vllm {

const EngineTraits& VllmEngine::traits() const
{
    using enum CacheType;
    static constexpr auto settings =
        demand::after(&tensorParallel, &pipelineParallel, &layerPartition, &replicas, &fastLink, &common::mtp,
                      &common::draftTokens, &utilization, &maxSequences, &microBatch, &common::overhead);
    static constexpr std::array programs{Program{engineName, vllmCommand, &serveReader}};
    static constexpr std::array caches{F32, F16, Bf16, Fp8};
    static constexpr EngineTraits traits{.name = engineName,
                                         .release = "0.28",
                                         .kernels = Kernels::Vllm,
                                         .settings = settings,
                                         .programs = programs,
                                         .caches = caches,
                                         .eightBitCache = Fp8,
                                         .takesUnequalCaches = false,
                                         .takesProjector = false,
                                         .loadsCheckpoints = true,
                                         .replicas = &replicas};
    return traits;
}

std::vector<Quant> VllmEngine::quants(const Model& model) const
{
    QuantList list;
    list.addPlainTypes();
    list.addCheckpoints(this);
    if (model.container == Container::Safetensors && loadsFormat(model.format))
        list.addOwnFile(model);
    return list.quants;
}

bool VllmEngine::loadsFormat(std::string_view checkpointFormat) const
{
    // ExLlama's and MLX's checkpoints are safetensors too.
    return !checkpointFormat.starts_with("MLX") && !checkpointFormat.starts_with("exl");
}

std::string VllmEngine::defaultQuantName(const Model& model) const
{
    return model.format == "F32" && model.container == Container::Safetensors ? "BF16" : model.format;
}

QuantAdvice VllmEngine::quantAdvice(const Model& model) const
{
    QuantAdvice advice{.start = {"MXFP4"}, .usual = {"BF16", "FP8", "NVFP4", "AWQ", "NF4"}};
    if (!model.mxfp4Experts) {
        advice.above = {{"FP8", "INT8"}};
        advice.start = {"AWQ", "GPTQ", "INT8"};
    }
    return advice;
}

std::vector<std::optional<Attention>> VllmEngine::cachesOf(const Model& model) const
{
    std::vector<std::optional<Attention>> shapes = EngineModel::cachesOf(model);
    const bool padsValues = familyNamed(model.family).vllm.padsValues;
    for (std::optional<Attention>& shape : shapes) {
        if (shape && padsValues)
            shape->valueDim = std::max(shape->valueDim, shape->keyDim);
    }
    return shapes;
}

void VllmEngine::validate(const Scenario& scenario) const
{
    inRange(Input{tensorParallel.key}, scenario.count(tensorParallel), Count{1},
            std::max<Count>(std::ssize(scenario.rig.gpus), 1));
    inRange(Input{pipelineParallel.key}, scenario.count(pipelineParallel), Count{1},
            std::max<Count>(scenario.model().loadedLayers(), 1));
    checkGpuCount(scenario);
}

void VllmEngine::mend(Scenario& scenario) const
{
    if (scenario.count(pipelineParallel) > scenario.model().loadedLayers())
        scenario.settings.reset(pipelineParallel);
    if (!dividesHeads(*scenario.sized, scenario.count(tensorParallel)))
        scenario.settings.reset(tensorParallel);
}

void VllmEngine::addNotes(const Scenario& scenario, const Usage& usage, std::vector<Note>& notes) const
{
    addSupportNotes(scenario, notes);
    if (const CacheTypes used = cacheTypesOf(scenario); used != scenario.cache)
        notes.push_back(needsFp8Cache(scenario) ? Note{Caveat::NeedsFp8Cache}
                                                : Note{Caveat::CacheTypeOverruled, {cacheTypeNames[used.keys]}});
    if (scenario.cache.keys == CacheType::Fp8)
        std::erase(notes, Note{Caveat::CheckpointAsksForFp8Cache});
    if (const Count used = gpusUsed(scenario); used < std::ssize(scenario.rig.gpus))
        notes.push_back({Caveat::IdleGpus, {used}});
    if (const SettingValue* given = scenario.given(layerPartition);
        given && std::ssize(*given) != scenario.count(pipelineParallel))
        notes.push_back({Caveat::NoEffectHere, {Input{layerPartition.key}}});
    if (batchOfReplica(scenario) > scenario.count(maxSequences))
        notes.push_back({Caveat::BatchAboveMaxSequences});
    const auto& pool = usage.pool;
    if (pool && pool->utilization < scenario.number(utilization))
        notes.push_back({Caveat::UtilizationLowered, {pool->utilization}});
    if (pool && pool->stateBlocks > 0 && !pool->hasBlocksToStart())
        notes.push_back({Caveat::TooFewStateBlocks, {*pool->stateBlocks}});
}

Layout VllmEngine::place(const Scenario& scenario) const
{
    Layout layout = layoutFor(scenario);
    layout.pipelined = true;
    return layout;
}

Usage VllmEngine::allocate(const Scenario& scenario, const Layout& layout, Tokens context) const
{
    // With no GPU it cannot run, and the plain sizes are all that there is to show.
    return layout.stages.empty() ? GenericEngine().allocate(scenario, layout, context)
                                 : usageOf(scenario, layout, context);
}

Execution VllmEngine::execution(const Scenario& scenario) const
{
    return {.cache = cacheTypesOf(scenario),
            .microBatch = scenario.tokens(microBatch),
            .fastLink = scenario.isOn(fastLink)};
}

Settings VllmEngine::spelledOut(const Scenario& scenario, const Layout& layout, const Usage& usage) const
{
    Settings settings = scenario.settings;
    settings.set(tensorParallel, real(layout.tensorParallel()));
    if (layout.stages.size() > 1)
        settings.set(layerPartition, partitionOf(layout));
    if (usage.pool)
        settings.set(maxSequences, real(usage.pool->maxSequences));
    return settings;
}

std::optional<Scenario> VllmEngine::onEveryGpu(const Scenario& scenario) const
{
    return pipelined(scenario);
}

std::optional<Error> VllmEngine::ownObstacle(const Scenario& scenario) const
{
    return obstacleOf(scenario);
}

} // namespace rigfit::vllm
