#include "core/engines/ollama/ollama.h"

#include "core/engine/commonsettings.h"
#include "core/engine/request.h"
#include "core/engines/llamacpp/support.h"
#include "core/engines/ollama/launch.h"
#include "core/engines/ollama/reading.h"
#include "core/engines/ollama/settings.h"

#include <algorithm>

namespace rigfit::ollama {

const EngineTraits& OllamaEngine::traits() const
{
    using enum CacheType;
    static constexpr auto settings =
        demand::after(&automaticPlacement, &gpuLayers, &cpuMoeLayers, &llamacpp::tensorSplit, &spread, &microBatch,
                      &flashAttention, &common::overhead, &common::headroom);
    static constexpr std::array programs{Program{"Ollama", serveCommand, &runReader}};
    static constexpr std::array caches{F16, Q8_0, Q4_0};
    static constexpr EngineTraits traits{.name = "Ollama",
                                         .release = "0.33",
                                         .settings = settings,
                                         .programs = programs,
                                         .caches = caches,
                                         .takesUnequalCaches = false,
                                         .takesDraft = false,
                                         .offloads = true,
                                         .loadsGguf = true,
                                         .loadsTags = true,
                                         .microBatch = &microBatch};
    return traits;
}

std::optional<VisionTower> OllamaEngine::ownProjector(const Model& model) const
{
    return model.vision;
}

void OllamaEngine::validate(const Scenario& scenario) const
{
    llamacpp::checkCache(runnerWith(scenario, anyMicroBatch));
}

void OllamaEngine::mend(Scenario& scenario) const
{
    if (!scenario.projector)
        scenario.projector = scenario.model().vision;
    if (isQuantized(cacheTypeOf(scenario)) && !scenario.isOn(flashAttention))
        scenario.settings.set(flashAttention, 1);
}

void OllamaEngine::addNotes(const Scenario& scenario, const Usage& usage, std::vector<Note>& notes) const
{
    const SizedModel& sized = *scenario.sized;
    LlamaCppEngine::addNotes(runnerWith(scenario, anyMicroBatch), usage, notes);
    if (scenario.cache.keys != scenario.cache.values)
        notes.push_back({Caveat::OneCacheType, {cacheTypeNames[cacheTypeOf(scenario)]}});
    if (slotsOf(scenario) < scenario.batch)
        notes.push_back({Caveat::OneSlotOnly});
    if (const PublishedFile* tag = tagLike(sized); tag && !standsFor(*tag, sized))
        notes.push_back({Caveat::TagIsLarger, {tag->address, tag->size}});
    if (const Tokens bare = bareContext(scenario); bare < scenario.context)
        notes.push_back({Caveat::BareContext, {bare, totalGpuMemory(scenario.rig)}});
}

Layout OllamaEngine::place(const Scenario& scenario) const
{
    return layoutOf(scenario);
}

Usage OllamaEngine::allocate(const Scenario& scenario, const Layout& layout, Tokens context) const
{
    return usageOf(scenario, layout, context);
}

Execution OllamaEngine::execution(const Scenario& scenario) const
{
    const CacheType cache = cacheTypeOf(scenario); // each of which has a kernel, so attention stays on the GPUs
    return {.cache = {cache, cache},
            .microBatch = scenario.tokens(microBatch),
            .flashAttention = scenario.isOn(flashAttention)};
}

CacheSize OllamaEngine::cellsOf(const Scenario& scenario, const CacheKind& kind) const
{
    return LlamaCppEngine::cellsOf(runnerOf(scenario), kind);
}

Settings OllamaEngine::spelledOut(const Scenario& scenario, const Layout& layout, const Usage& usage) const
{
    Settings settings = LlamaCppEngine::spelledOut(scenario, layout, usage);
    if (std::ranges::count(chosenShares(scenario), 0) > 0) // a split would bring in the idle GPUs
        settings.reset(llamacpp::tensorSplit);
    settings.set(automaticPlacement, 0);
    settings.set(microBatch, scenario.number(microBatch));
    return settings;
}

std::vector<Note> OllamaEngine::choices(const Scenario& scenario, const Layout& layout) const
{
    std::vector<Note> notes{{Caveat::BareContext, {bareContext(scenario), totalGpuMemory(scenario.rig)}},
                            {Caveat::OllamaEstimate, {roughNeed(scenario), freeMemory(scenario)}}};
    if (!scenario.isGiven(microBatch))
        notes.push_back({Caveat::MicroBatchChosen, {scenario.count(microBatch)}});
    if (scenario.rig.gpus.size() > 1 && !scenario.isGiven(llamacpp::tensorSplit))
        notes.push_back({Caveat::GpusChosen, {layout.gpusInUse(), Count{std::ssize(scenario.rig.gpus)}}});
    if (placesByFit(scenario))
        notes.push_back({Caveat::PlacedByFit});
    if (slotsOf(scenario) < scenario.batch)
        notes.push_back({Caveat::OneSlotOnly});
    if (scenario.model().vision)
        notes.push_back({Caveat::ProjectorAlwaysLoads});
    return notes;
}

std::optional<Scenario> OllamaEngine::placedAutomatically(const Scenario& scenario) const
{
    auto automatic = LlamaCppEngine::placedAutomatically(scenario);
    if (automatic)
        automatic->settings.reset(automaticPlacement); // it is the default
    return automatic;
}

bool OllamaEngine::placesItself(const Scenario& scenario) const
{
    const bool choosesGpus = scenario.rig.gpus.size() > 1 && !scenario.isGiven(llamacpp::tensorSplit);
    return placesByFit(scenario) || choosesGpus || !scenario.isGiven(microBatch);
}

bool OllamaEngine::canHold(const Scenario& scenario, Verdict worst) const
{
    return anyLayoutHolds(scenario, worst);
}

std::optional<Error> OllamaEngine::ownObstacle(const Scenario& scenario) const
{
    for (const Gpu& gpu : scenario.rig.gpus) {
        if (gpu.device->vendor == Vendor::Huawei)
            return Error(Fault::DeviceNotSupported, {name(), gpu.device->name});
    }
    if (scenario.rig.backend == Backend::Sycl)
        return Error(Fault::BackendNotForEngine, {backendNames[Backend::Sycl], name()});
    return llamacpp::obstacleOf(runnerOf(scenario));
}

} // namespace rigfit::ollama
