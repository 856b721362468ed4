#include "app/common/options/commandspelling.h"

#include "app/common/options/inuseoption.h"
#include "core/engine/enginemodel.h"

#include <algorithm>

namespace rigfit {

void spellOutCommand(GivenOptions& given, const Scenario& before, const Scenario& after, const Catalogue& catalogue,
                     bool hasPlanFile)
{
    const auto add = [&](const char* option, const std::string& value) { given.insert({option, {value}}); };
    const auto nameOf = [&](const Model& model) {
        return catalogue.findModel(model.id) || model.location.empty() ? model.id : model.location;
    };
    given.erase("command");
    add("engine", nameKey(after.engine().name()));
    if (!after.model().typed)
        add("model", nameOf(after.model()));
    add("quant", after.quant().spec());
    add("context", std::to_string(after.context.count()));
    add("batch", std::to_string(after.batch));
    add("cache-type-k", cacheTypeNames[after.cache.keys]);
    add("cache-type-v", cacheTypeNames[after.cache.values]);
    if (after.projector)
        add("mmproj", after.projector == after.model().vision ? "auto" : after.projector->location);
    if (after.draft) {
        add("draft-model", nameOf(*after.draft->model));
        add("draft-quant", after.draft->quant.spec());
    }
    if (after.rig != before.rig) {
        std::vector<std::string>& gpus = given["gpu"] = {};
        std::ranges::transform(after.rig.gpus, std::back_inserter(gpus), &Gpu::spec);
        if (gpus.empty())
            gpus = {"none"};
        given["in-use"] = {after.rig.gpus.empty() ? "0" : inUseSpec(after.rig)};
    }
    writeSettings(given, before, after, hasPlanFile);
}

} // namespace rigfit
