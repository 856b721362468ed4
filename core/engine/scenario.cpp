#include "core/engine/scenario.h"

#include "core/base/limits.h"

#include <algorithm>

namespace rigfit {
namespace {

bool hasLatentCache(const Scenario& scenario)
{
    return std::ranges::any_of(scenario.sized->cacheKinds, &Attention::isLatent);
}

void validateRanges(const Scenario& scenario)
{
    const Rig& rig = scenario.rig;
    inRange("--context", scenario.context, Tokens(1), limits::context);
    inRange("--batch", scenario.batch, Count{1}, limits::batch);
    inRange("--ubatch", scenario.activeMicroBatch(), Tokens(1), limits::microBatch);
    inRange("--headroom", scenario.headroomPercent, 0.0, limits::headroomPercent);
    inRange("--gpu-memory-utilization", scenario.utilization, limits::leastUtilization, 1.0);
    inRange("--max-num-seqs", scenario.activeMaxSequences(), Count{1}, limits::sequences);
    inRange("--gpu", Count{std::ssize(rig.gpus)}, Count{0}, limits::gpus);
    inRange("--ram", rig.ram.size, mebibytes(1), limits::memory);
    inRange("--ram", rig.ram.bandwidth, limits::leastBandwidth, limits::bandwidth);
    inRange("--in-use", rig.inUse.value_or(Bytes()), Bytes(), limits::memory);
    for (const Bytes size : rig.inUseOnOthers)
        inRange("--in-use", size, Bytes(), limits::memory);
    inRange("--overhead", scenario.overhead.value_or(Bytes()), Bytes(), limits::memory);
    inRange("--min-speed", scenario.leastSpeed.value_or(0), 0.0, limits::speed);
    if (scenario.engine() == Engine::Vllm)
        inRange("--tensor-parallel", scenario.activeTensorParallel(), Count{1},
                std::max<Count>(std::ssize(rig.gpus), 1));
}

Scenario withLoadableSettings(Scenario scenario)
{
    const Engine engine = scenario.engine();
    for (CacheType* type : {&scenario.keyCache, &scenario.valueCache}) {
        if (!canLoad(engine, *type))
            *type = eightBitCache(engine);
    }
    if (engine == Engine::Vllm || (engine == Engine::LlamaCpp && hasLatentCache(scenario)))
        scenario.valueCache = scenario.keyCache;
    if (!dividesHeads(*scenario.sized, scenario.activeTensorParallel()))
        scenario.tensorParallel.reset();
    return scenario;
}

} // namespace

bool Scenario::exceedsTraining() const
{
    return !model().trainedContext.isZero() && context > model().trainedContext;
}

Tokens Scenario::activeMicroBatch() const
{
    return microBatch.value_or(engine() == Engine::Vllm ? Tokens(2048) : usualMicroBatch);
}

CacheTypes Scenario::activeCache() const
{
    if (engine() != Engine::Vllm)
        return {keyCache, valueCache};
    CacheType type = keyCache;
    if (type != CacheType::Fp8 && (type == CacheType::F32) != (quant().name == "F32"))
        type = type == CacheType::F32 ? CacheType::F16 : CacheType::F32;
    return {type, type};
}

Count Scenario::activeMaxSequences() const
{
    return maxSequences.value_or(std::max<Count>(batch, 32));
}

Count Scenario::activeTensorParallel() const
{
    if (engine() != Engine::Vllm)
        return 1;
    Count gpus = tensorParallel.value_or(std::max<Count>(std::ssize(rig.gpus), 1));
    while (!tensorParallel && gpus > 1 && !dividesHeads(*sized, gpus))
        --gpus;
    return gpus;
}

bool dividesHeads(const Attention& attention, Count gpus)
{
    return attention.kvHeads == 0 ||
           (attention.heads % gpus == 0 && (attention.kvHeads % gpus == 0 || gpus % attention.kvHeads == 0));
}

bool dividesHeads(const SizedModel& sized, Count tensorParallel)
{
    return std::ranges::all_of(sized.cacheKinds,
                               [&](const Attention& kind) { return dividesHeads(kind, tensorParallel); });
}

void validate(const Scenario& scenario)
{
    validateRanges(scenario);
    const Engine engine = scenario.engine();
    for (const CacheType type : {scenario.keyCache, scenario.valueCache}) {
        if (!canLoad(engine, type))
            throw Error(Fault::CacheNotLoadable, {cacheTypeNames[type], engineNames[engine]});
    }
    if (isQuantized(scenario.valueCache) && !scenario.flashAttention)
        throw Error(Fault::QuantizedValuesNeedFlashAttention);
    if (engine == Engine::LlamaCpp && scenario.keyCache != scenario.valueCache && hasLatentCache(scenario))
        throw Error(Fault::LatentCacheTypesDiffer);
}

Scenario withQuant(Scenario scenario, const Quant& quant, Sizer& sizer)
{
    scenario.sized = sizer(scenario.sized->model, scenario.engine(), quant);
    return scenario;
}

Scenario withModel(Scenario scenario, const ModelPtr& model, Sizer& sizer)
{
    scenario.sized = sizer(model, scenario.engine(), loadableQuant(*model, scenario.engine()));
    // These were chosen for the old model's layers, tower and vocabulary.
    scenario.placement = {.automatic = scenario.placement.automatic};
    // Ollama always loads the projector that is in its file.
    scenario.projector = model->ollamaDialect && scenario.engine() == Engine::LlamaCpp ? model->vision : std::nullopt;
    scenario.draft.reset();
    return withLoadableSettings(std::move(scenario));
}

Scenario withEngine(Scenario scenario, Engine engine, Sizer& sizer)
{
    const auto moved = [&](const SizedModel& sized) {
        const std::vector<Quant> quants = quantsFor(*sized.model, engine);
        const auto same = std::ranges::find(quants, sized.quant.name, &Quant::name);
        return sizer(sized.model, engine, same == quants.end() ? loadableQuant(*sized.model, engine) : *same);
    };
    scenario.sized = moved(*scenario.sized);
    if (scenario.draft)
        scenario.draft = moved(*scenario.draft);
    const Scenario defaults;
    scenario.flashAttention = defaults.flashAttention;
    scenario.microBatch = defaults.microBatch;
    scenario.unifiedCache = defaults.unifiedCache;
    scenario.fullWindowCache = defaults.fullWindowCache;
    scenario.placement = defaults.placement;
    scenario.tensorParallel = defaults.tensorParallel;
    scenario.utilization = defaults.utilization;
    scenario.maxSequences = defaults.maxSequences;
    return withLoadableSettings(std::move(scenario));
}

Scenario withGpus(Scenario scenario, std::vector<Gpu> gpus)
{
    const bool sameFirst = !gpus.empty() && !scenario.rig.gpus.empty() && gpus.front() == scenario.rig.gpus.front();
    if (!sameFirst) {
        scenario.rig.gpuLimit.reset();
        scenario.rig.backend.reset();
    }
    scenario.rig.replaceGpus(std::move(gpus));
    scenario.placement.split.clear();
    scenario.tensorParallel.reset();
    return withLoadableSettings(std::move(scenario));
}

} // namespace rigfit
