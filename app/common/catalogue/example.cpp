#include "app/common/catalogue/example.h"

#include "core/engines/registry.h"
#include "core/plan/speedups.h"

namespace rigfit {

namespace {

Scenario onExampleRig(SizedPtr sized, const Catalogue& catalogue)
{
    return {.sized = std::move(sized), .rig = {.gpus = {catalogue.gpuNamed("rtx-4060-ti-16gb")}}};
}

} // namespace

Scenario exampleScenario(const Catalogue& catalogue, Sizer& sizer)
{
    const ModelPtr model = catalogue.findModel("llama-3.1-8b");
    return onExampleRig(sizer(model, Engine::LlamaCpp, defaultQuant(*model, Engine::LlamaCpp)), catalogue);
}

Scenario exampleAwaitingModel(const Catalogue& catalogue)
{
    const auto blank =
        std::make_shared<const Model>(typedModel({.parameters = 1000, .layers = 1, .kvHeads = 1, .headDim = 1}));
    return onExampleRig(sizeModel(blank, Engine::LlamaCpp, {Quant::Kind::Uniform, "F16", 16}), catalogue);
}

Scenario newScenario(const Catalogue& catalogue, Sizer& sizer, const std::optional<Rig>& rig)
{
    const Scenario scenario = placingItself(exampleScenario(catalogue, sizer));
    return rig ? withRig(scenario, *rig, sizer) : scenario;
}

Scenario withRig(const Scenario& scenario, const Rig& rig, Sizer& sizer)
{
    Scenario moved = withGpus(scenario, rig.gpus);
    moved.rig = rig;
    return withEngineFor(rig, moved, sizer);
}

} // namespace rigfit
