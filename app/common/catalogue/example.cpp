#include "app/common/catalogue/example.h"

#include "core/engines/registry.h"
#include "core/plan/speedups.h"

namespace rigfit {

Scenario exampleScenario(const Catalogue& catalogue, Sizer& sizer)
{
    const ModelPtr model = catalogue.findModel("llama-3.1-8b");
    return {.sized = sizer(model, Engine::LlamaCpp, defaultQuant(*model, Engine::LlamaCpp)),
            .rig = {.gpus = {catalogue.gpuNamed("rtx-4060-ti-16gb")}}};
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
