#include "core/engines/mlx/support.h"

#include "core/engines/mlx/cache.h"
#include "core/engines/mlx/settings.h"
#include "core/formats/family.h"

#include <algorithm>
#include <cstdlib>

namespace rigfit::mlx {

namespace {

bool hasState(const SizedModel& sized)
{
    return std::ranges::any_of(sized.layers, [](const SizedLayer& layer) { return !layer.state.isZero(); });
}

/// MLX's source of August 2026 fuses heads of 256 on GPUs with neural accelerators. Release 0.32.0 does not.
bool newerMlxFuses(const Scenario& scenario)
{
    return scenario.rig.hasOneMemory() && scenario.rig.gpus.front().device->architecture == "Apple M5" &&
           scenario.tokens(prefillStep) >= Tokens(1024) && !isQuantized(cacheTypesOf(scenario).keys) &&
           !familyNamed(scenario.model().family).mlx.ownAttention &&
           std::ranges::any_of(scenario.sized->cacheKinds, [](const CacheKind& kind) {
               return !kind.slides() && kind.shape().keyDim == 256 && kind.shape().valueDim == 256;
           });
}

} // namespace

std::optional<Error> obstacleOf(const Scenario& scenario)
{
    const Rig& rig = scenario.rig;
    if (!rig.hasOneMemory() || rig.gpus.front().device->vendor != Vendor::Apple)
        return Error(Fault::NeedsAppleSilicon);
    if (rig.activeBackend() != Backend::Metal)
        return Error(Fault::BackendNotForEngine, {backendNames[rig.activeBackend()], std::string(engineName)});
    const SizedPtr& draft = scenario.draft;
    const bool quantized = isQuantized(cacheTypesOf(scenario).keys);
    if (quantized && (!takesQuantizedCache(*scenario.sized) || (draft && !takesQuantizedCache(*draft))))
        return Error(Fault::MlxCacheNotQuantizable);
    if (draft && (hasState(*scenario.sized) || hasState(*draft)))
        return Error(Fault::MlxCannotDraft);
    if (scenario.batch > 1 && (quantized || draft))
        return Error(Fault::MlxCannotBatch);
    return std::nullopt;
}

void addNotesOnModel(SizedModel& sized)
{
    const Model& model = *sized.model;
    const MlxQuirks& quirks = familyNamed(model.family).mlx;
    if (quirks.missing)
        sized.notes.push_back({Caveat::NotInMlx, {model.family}});
    if (model.format.starts_with("MLX") && model.container == Container::None)
        sized.notes.push_back({Caveat::UnknownCheckpointFormat, {model.format}});
    const auto sliding = std::ranges::find_if(
        model.layers, [](const Layer& layer) { return layer.attention && !layer.attention->window.isZero(); });
    if (sliding != model.layers.end() && !quirks.rotatesWindows)
        sized.notes.push_back({Caveat::MlxKeepsWholeContext, {sliding->attention->window}});
}

void addNotesOnScenario(const Scenario& scenario, std::vector<Note>& notes)
{
    for (Note& note : notes) {
        if (note.code == Caveat::BeyondTrainedContext)
            note.code = Caveat::BeyondTrainedUnstretched;
    }
    const CacheTypes used = cacheTypesOf(scenario);
    if (isQuantized(used.keys) && used != scenario.cache)
        notes.push_back({Caveat::MlxCacheTypesDiffer, {cacheTypeNames[used.keys]}});
    if (isQuantized(used.keys))
        notes.push_back({Caveat::MlxServerCannotQuantizeCache});
    if (newerMlxFuses(scenario))
        notes.push_back({Caveat::MlxMayFuseOnThisChip});
    constexpr Count padding = 128; // by which the tables of one tokenizer differ
    if (scenario.draft && std::abs(scenario.draft->model->vocabulary - scenario.model().vocabulary) > padding)
        notes.push_back({Caveat::MlxDraftMayNotMatch});
}

} // namespace rigfit::mlx
