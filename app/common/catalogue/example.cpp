#include "app/common/catalogue/example.h"

#include "core/engines/registry.h"

namespace rigfit {

Scenario exampleScenario(const Catalogue& catalogue, Sizer& sizer)
{
    const ModelPtr model = catalogue.findModel("llama-3.1-8b");
    return {.sized = sizer(model, Engine::LlamaCpp, defaultQuant(*model, Engine::LlamaCpp)),
            .rig = {.gpus = {catalogue.gpuNamed("rtx-4060-ti-16gb")}}};
}

} // namespace rigfit
