#include "core/engines/mlx/mlx.h"

#include "core/engine/commonsettings.h"
#include "core/engine/lmstudio.h"
#include "core/engine/request.h"
#include "core/engines/mlx/allocation.h"
#include "core/engines/mlx/cache.h"
#include "core/engines/mlx/launch.h"
#include "core/engines/mlx/reading.h"
#include "core/engines/mlx/settings.h"
#include "core/engines/mlx/support.h"

namespace rigfit::mlx {

const EngineTraits& MlxEngine::traits() const
{
    using enum CacheType;
    static constexpr auto settings =
        demand::after(&prefillStep, &common::draftTokens, &common::overhead, &common::headroom);
    static constexpr std::array programs{Program{serverName, serverCommand, &serverReader},
                                         Program{lmstudio::programName, lmStudioSettings}};
    static constexpr std::array caches{F16, Bf16, Q8_0, Q4_0};
    static constexpr EngineTraits traits{.name = engineName,
                                         .release = "0.32",
                                         .kernels = Kernels::Mlx,
                                         .settings = settings,
                                         .programs = programs,
                                         .caches = caches,
                                         .eightBitCache = F16, // its server has none, so none is chosen unasked
                                         .takesUnequalCaches = false,
                                         .takesProjector = false};
    return traits;
}

std::vector<Quant> MlxEngine::quants(const Model& model) const
{
    QuantList list;
    list.addPlainTypes();
    list.addCheckpoints(this);
    const bool loadsAsReleased = model.format == "BF16" || model.format == "F16" || model.format == "MXFP4";
    if (model.container == Container::Safetensors && (loadsAsReleased || loadsFormat(model.format)))
        list.addOwnFile(model);
    return list.quants;
}

bool MlxEngine::loadsFormat(std::string_view checkpointFormat) const
{
    return checkpointFormat.starts_with("MLX");
}

std::string MlxEngine::defaultQuantName(const Model& model) const
{
    return model.container == Container::Safetensors && loadsFormat(model.format) ? model.format : "MLX4";
}

QuantAdvice MlxEngine::quantAdvice(const Model& model) const
{
    if (model.mxfp4Experts) // which every format keeps
        return {.above = {{"MLX8"}}, .start = {"MLX4"}, .usual = {"MLX8", "MLX6", "MLX4"}};
    return {.above = {{"MLX6"}, {"MLX5"}},
            .start = {"MLX4"},
            .fourBits = {"MLX-MXFP4"},
            .underFourBits = {"MLX3"},
            .usual = {"BF16", "MLX8", "MLX6", "MLX5", "MLX4", "MLX3"}};
}

std::vector<std::optional<Attention>> MlxEngine::cachesOf(const Model& model) const
{
    return cacheShapes(model, EngineModel::cachesOf(model));
}

void MlxEngine::addModelNotes(SizedModel& sized) const
{
    addNotesOnModel(sized);
}

void MlxEngine::mend(Scenario& scenario) const
{
    if (isQuantized(cacheTypesOf(scenario).keys) && !takesQuantizedCache(*scenario.sized))
        scenario.cache = {};
}

void MlxEngine::addNotes(const Scenario& scenario, const Usage& /*usage*/, std::vector<Note>& notes) const
{
    addNotesOnScenario(scenario, notes);
}

Layout MlxEngine::place(const Scenario& scenario) const
{
    return layOut(*scenario.sized, {.shares = sharesOfGpus(scenario.rig)});
}

Usage MlxEngine::allocate(const Scenario& scenario, const Layout& layout, Tokens context) const
{
    return usageOf(scenario, layout, context);
}

Execution MlxEngine::execution(const Scenario& scenario) const
{
    return {.cache = cacheTypesOf(scenario), .microBatch = scenario.tokens(prefillStep)};
}

CacheSize MlxEngine::cellsOf(const Scenario& scenario, const CacheKind& kind) const
{
    return {cachedTokens(kind, scenario.context), scenario.batch, kind.entriesFor(scenario.context)};
}

std::optional<Error> MlxEngine::ownObstacle(const Scenario& scenario) const
{
    return obstacleOf(scenario);
}

} // namespace rigfit::mlx
