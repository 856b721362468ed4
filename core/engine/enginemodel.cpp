#include "core/engine/enginemodel.h"

#include "core/engine/commonsettings.h"

#include <algorithm>

namespace rigfit {

bool EngineModel::takes(CacheType type) const
{
    return std::ranges::count(traits().caches, type) > 0;
}

const Setting* EngineModel::setting(std::string_view key) const
{
    const auto declared = std::ranges::find(traits().settings, key, &Setting::key);
    return declared == traits().settings.end() ? nullptr : *declared;
}

std::vector<std::optional<Attention>> EngineModel::cachesOf(const Model& model) const
{
    std::vector<std::optional<Attention>> shapes;
    shapes.reserve(model.layers.size());
    for (const Layer& layer : model.layers)
        shapes.push_back(layer.predictsAhead ? std::nullopt : layer.attention);
    return shapes;
}

std::optional<Error> EngineModel::obstacleTo(const Scenario& scenario) const
{
    const Rig& rig = scenario.rig;
    for (const Gpu& gpu : rig.gpus) {
        if (gpu.device->isUnified() && rig.gpus.size() > 1)
            return Error(Fault::SeveralMachines, {gpu.device->name});
        if (gpu.device->genericOnly && !traits().release.empty())
            return Error(Fault::OnlyGenericEngine, {name(), gpu.device->name});
        if (rig.backend && !runsOn(*rig.backend, gpu.device->vendor))
            return Error(Fault::BackendNotForDevice, {backendNames[*rig.backend], gpu.device->name});
    }
    if (setting(common::mtp.key) && scenario.settings.find(common::mtp)) {
        if (!common::mtp.appliesTo(scenario))
            return Error(Fault::NoPredictor);
        if (scenario.draft)
            return Error(Fault::TwoSpeculations);
    }
    return ownObstacle(scenario);
}

CacheSize EngineModel::cellsOf(const Scenario& scenario, const CacheKind& kind) const
{
    return {kind.tokensInView(scenario.context), scenario.batch, kind.entriesFor(scenario.context)};
}

Settings EngineModel::spelledOut(const Scenario& scenario, const Layout& /*layout*/, const Usage& /*usage*/) const
{
    return scenario.settings;
}

bool EngineModel::canHold(const Scenario& scenario, Verdict worst) const
{
    return allocate(scenario, place(scenario), scenario.context).verdict <= worst;
}

} // namespace rigfit
