#include "core/engines/llamacpp/llamacpp.h"

#include "core/base/text.h"
#include "core/engine/commonsettings.h"
#include "core/engine/lmstudio.h"
#include "core/engine/request.h"
#include "core/engines/llamacpp/allocation.h"
#include "core/engines/llamacpp/cells.h"
#include "core/engines/llamacpp/launch.h"
#include "core/engines/llamacpp/loadsettings.h"
#include "core/engines/llamacpp/quantchoice.h"
#include "core/engines/llamacpp/reading.h"
#include "core/engines/llamacpp/search.h"
#include "core/engines/llamacpp/settings.h"
#include "core/engines/llamacpp/support.h"
#include "core/formats/family.h"

#include <algorithm>

namespace rigfit::llamacpp {

const EngineTraits& LlamaCppEngine::traits() const
{
    using enum CacheType;
    static constexpr auto settings =
        demand::after(&automaticPlacement, &gpuLayers, &cpuMoeLayers, &splitMode, &fastLink, &tensorSplit, &microBatch,
                      &flashAttention, &unifiedCache, &fullWindowCache, &common::mtp, &common::draftTokens,
                      &common::overhead, &common::headroom);
    static constexpr std::array programs{
        Program{"llama-server", llamaServerCommand, &llamaServerReader}, Program{"Ollama", ollamaCommand},
        Program{lmstudio::programName, lmStudioSettings}, Program{"llama-bench", llamaBenchCommand}};
    static constexpr std::array caches{F32, F16, Bf16, Q8_0, Q5_1, Q5_0, Q4_1, Q4_0, Iq4Nl};
    static constexpr EngineTraits traits{.name = "llama.cpp",
                                         .release = "b10470",
                                         .settings = settings,
                                         .programs = programs,
                                         .caches = caches,
                                         .offloads = true,
                                         .loadsGguf = true,
                                         .microBatch = &microBatch};
    return traits;
}

std::vector<Quant> LlamaCppEngine::quants(const Model& model) const
{
    QuantList list;
    if (model.typed) // it has no norms to keep at 32 bits
        list.addPlainTypes();
    list.addMixes();
    list.addCheckpoints(this);
    if (model.container == Container::Gguf)
        list.addOwnFile(model);
    return list.quants;
}

bool LlamaCppEngine::loadsFormat(std::string_view checkpointFormat) const
{
    // The converter repacks it as it is, and keeps the other matrices at 16 bits.
    return checkpointFormat == "NVFP4";
}

std::string LlamaCppEngine::defaultQuantName(const Model& model) const
{
    return usualMix(model);
}

QuantAdvice LlamaCppEngine::quantAdvice(const Model& model) const
{
    return mixAdvice(model);
}

std::vector<std::optional<Attention>> LlamaCppEngine::cachesOf(const Model& model) const
{
    return cacheShapes(model);
}

bool LlamaCppEngine::alwaysLoads(const Model& model, const Tensor& tensor) const
{
    return isListed(tensor.name(), familyNamed(model.family).llamaCpp.alwaysLoaded);
}

void LlamaCppEngine::addModelNotes(SizedModel& sized) const
{
    const Model& model = *sized.model;
    const Tokens window = widestWindow(model);
    if (familyNamed(model.family).llamaCpp.ignoresWindow && !window.isZero() && window < model.trainedContext)
        sized.notes.push_back({Caveat::WindowIgnored, {window}});
}

std::optional<VisionTower> LlamaCppEngine::ownProjector(const Model& model) const
{
    return model.ollamaDialect ? model.vision : std::nullopt;
}

void LlamaCppEngine::validate(const Scenario& scenario) const
{
    checkCache(scenario);
}

void LlamaCppEngine::mend(Scenario& scenario) const
{
    if (hasLatentCache(scenario))
        scenario.cache.values = scenario.cache.keys;
    if (isQuantized(scenario.cache.values))
        scenario.settings.reset(flashAttention);
}

void LlamaCppEngine::addNotes(const Scenario& scenario, const Usage& /*usage*/, std::vector<Note>& notes) const
{
    addSupportNotes(scenario, notes);
}

Layout LlamaCppEngine::place(const Scenario& scenario) const
{
    return layoutFor(scenario.rig, *scenario.sized,
                     placesItself(scenario) ? fastestPlacement(scenario) : givenPlacement(scenario));
}

Usage LlamaCppEngine::allocate(const Scenario& scenario, const Layout& layout, Tokens context) const
{
    return usageOf(scenario, layout, context);
}

Execution LlamaCppEngine::execution(const Scenario& scenario) const
{
    return {.cache = scenario.cache,
            .microBatch = scenario.tokens(microBatch),
            .flashAttention = scenario.isOn(flashAttention),
            .attendsOnCpu = attendsOnCpu(scenario),
            .fastLink = scenario.isOn(fastLink)};
}

CacheSize LlamaCppEngine::cellsOf(const Scenario& scenario, const CacheKind& kind) const
{
    const CacheCells cells(scenario, scenario.model(), scenario.context);
    return {Tokens(cells.of(kind)), cells.caches(), cells.entriesOf(kind)};
}

Settings LlamaCppEngine::spelledOut(const Scenario& scenario, const Layout& layout, const Usage& /*usage*/) const
{
    Placement placement{.cpuMoeLayers = layout.cpuMoeLayers};
    if (hasRamBesideGpus(scenario) && layout.gpuLayers < slotCount(*scenario.sized))
        placement.gpuLayers = layout.gpuLayers;
    placement.split = layout.stages.size() > 1 ? layout.slotsByStage() : givenSplit(scenario);
    Settings settings = scenario.settings;
    setPlacement(settings, placement);
    return settings;
}

std::optional<Scenario> LlamaCppEngine::placedAutomatically(const Scenario& scenario) const
{
    if (!hasRamBesideGpus(scenario))
        return std::nullopt;
    Scenario automatic = scenario;
    setPlacement(automatic.settings, {});
    automatic.settings.set(automaticPlacement, 1);
    return automatic;
}

std::optional<Scenario> LlamaCppEngine::withMoreInRam(const Scenario& scenario, Count steps) const
{
    if (!hasRamBesideGpus(scenario) || scenario.isOn(*setting(automaticPlacement.key)))
        return std::nullopt;
    const Count moved = scenario.count(cpuMoeLayers);
    const Count movable = scenario.sized->hasExperts() ? std::ssize(scenario.sized->layers) : 0;
    const Count ofExperts = std::clamp<Count>(movable - moved, 0, steps);
    Scenario relieved = scenario;
    if (ofExperts > 0)
        relieved.settings.set(cpuMoeLayers, real(moved + ofExperts));
    if (steps > ofExperts)
        relieved.settings.set(gpuLayers, real(std::max<Count>(scenario.count(gpuLayers) - (steps - ofExperts), 0)));
    return relieved;
}

bool LlamaCppEngine::placesItself(const Scenario& scenario) const
{
    return scenario.isOn(automaticPlacement) && hasRamBesideGpus(scenario);
}

bool LlamaCppEngine::canHold(const Scenario& scenario, Verdict worst) const
{
    const auto plain = placesItself(scenario) ? plainlyHolds(scenario, worst) : std::nullopt;
    return plain ? *plain : EngineModel::canHold(scenario, worst);
}

std::optional<Error> LlamaCppEngine::ownObstacle(const Scenario& scenario) const
{
    return obstacleOf(scenario);
}

} // namespace rigfit::llamacpp
