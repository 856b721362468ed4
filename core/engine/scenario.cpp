#include "core/engine/scenario.h"

#include "core/base/limits.h"
#include "core/engine/enginemodel.h"
#include "core/engine/publishedquants.h"

#include <algorithm>

namespace rigfit {

namespace {

void resetThose(Scenario& scenario, bool Setting::* follows)
{
    for (const Setting* setting : scenario.engine().traits().settings) {
        if (setting->*follows)
            scenario.settings.reset(*setting);
    }
}

Scenario madeLoadable(Scenario scenario)
{
    const EngineModel& engine = scenario.engine();
    for (CacheType* type : {&scenario.cache.keys, &scenario.cache.values}) {
        if (!engine.takes(*type))
            *type = engine.traits().eightBitCache;
    }
    if (!engine.traits().takesUnequalCaches)
        scenario.cache.values = scenario.cache.keys;
    engine.mend(scenario);
    return scenario;
}

} // namespace

bool Scenario::exceedsTraining() const
{
    return !trainedContext().isZero() && context > trainedContext();
}

Tokens contextCap(const Scenario& scenario)
{
    const Tokens trained = scenario.trainedContext();
    return trained.isZero() ? limits::context : std::min(trained, limits::context);
}

void validate(const Scenario& scenario)
{
    const Rig& rig = scenario.rig;
    inRange(Input{"context"}, scenario.context, Tokens(1), limits::context);
    inRange(Input{"batch"}, scenario.batch, Count{1}, limits::batch);
    inRange(Input{"gpu"}, Count{std::ssize(rig.gpus)}, Count{0}, limits::gpus);
    inRange(Input{"ram"}, rig.ram.size, mebibytes(1), limits::memory);
    inRange(Input{"ram"}, rig.ram.bandwidth, limits::leastBandwidth, limits::bandwidth);
    inRange(Input{"in_use"}, rig.inUse.value_or(Bytes()), Bytes(), limits::memory);
    for (const Bytes size : rig.inUseOnOthers)
        inRange(Input{"in_use"}, size, Bytes(), limits::memory);
    const EngineModel& engine = scenario.engine();
    for (const CacheType type : {scenario.cache.keys, scenario.cache.values}) {
        if (!engine.takes(type))
            throw Error(Fault::CacheNotLoadable, {cacheTypeNames[type], engine.name()});
    }
    engine.validate(scenario);
}

Scenario withQuant(Scenario scenario, const Quant& quant, Sizer& sizer)
{
    scenario.sized = sizer(scenario.sized->model, scenario.engine(), quant);
    return scenario;
}

Scenario withQuantNamed(Scenario scenario, std::string_view name, Sizer& sizer)
{
    scenario.sized = sizer.named(scenario.sized->model, scenario.engine(), name);
    return scenario;
}

Scenario withModel(Scenario scenario, const ModelPtr& model, Sizer& sizer)
{
    scenario.sized = sizer(model, scenario.engine(), loadableQuant(*model, scenario.engine()));
    // These were chosen for the old model's layers, tower and vocabulary.
    resetThose(scenario, &Setting::followsModel);
    scenario.projector = scenario.engine().ownProjector(*model);
    scenario.draft.reset();
    return madeLoadable(std::move(scenario));
}

Scenario withEngine(Scenario scenario, const EngineModel& engine, Sizer& sizer)
{
    for (const Setting* setting : scenario.engine().traits().settings) {
        if (std::ranges::count(engine.traits().settings, setting) == 0)
            scenario.settings.reset(*setting);
    }

    if (scenario.projector == scenario.engine().ownProjector(scenario.model()))
        scenario.projector = engine.ownProjector(scenario.model());

    const auto moved = [&](const SizedModel& sized) {
        const auto same = carriedOver(sized.quant, *sized.model, engine);
        return sizer(sized.model, engine, same ? *same : loadableQuant(*sized.model, engine));
    };
    scenario.sized = moved(*scenario.sized);
    if (scenario.draft)
        scenario.draft = moved(*scenario.draft);
    return madeLoadable(std::move(scenario));
}

Scenario withGpus(Scenario scenario, std::vector<Gpu> gpus)
{
    const bool sameFirst = !gpus.empty() && !scenario.rig.gpus.empty() && gpus.front() == scenario.rig.gpus.front();
    if (!sameFirst) {
        scenario.rig.gpuLimit.reset();
        scenario.rig.backend.reset();
    }
    scenario.rig.replaceGpus(std::move(gpus));
    resetThose(scenario, &Setting::followsGpus);
    return madeLoadable(std::move(scenario));
}

} // namespace rigfit
