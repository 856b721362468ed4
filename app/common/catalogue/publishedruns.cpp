#include "app/common/catalogue/publishedruns.h"

#include "core/base/fields.h"
#include "core/base/limits.h"
#include "core/engines/llamacpp/placement.h"
#include "core/engines/llamacpp/settings.h"
#include "core/engines/registry.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace rigfit {
namespace {

Scenario scenarioOf(const Fields& run, const Catalogue& catalogue, Sizer& sizer)
{
    constexpr double unstatedRamBandwidth = 70; // GB/s, between dual-channel DDR4 and DDR5
    const ModelPtr model = catalogue.findModel(run.text("model"));
    const EngineModel& engine = engineNamed("engine", run.text("engine"));
    Scenario scenario;
    scenario.sized = sizer(model, engine, quantNamed(run.text("quant"), *model, engine));
    scenario.rig.gpus.assign(run.countOr("gpus", limits::gpus, 1), catalogue.gpuNamed(run.text("gpu")));
    scenario.rig.backend = backendNames.parse("backend", run.text("backend"));
    scenario.rig.ram = {"custom", gibibytes(512),
                        run.optionalNumber("ram_gb_s", 1, limits::bandwidth).value_or(unstatedRamBandwidth)};
    scenario.context = Tokens(run.count("context", limits::context.count()));
    scenario.batch = run.countOr("batch", limits::batch, 1);
    scenario.cache.keys = scenario.cache.values = cacheTypeNames.parse("cache", run.text("cache", "f16"));
    scenario.settings.set(llamacpp::flashAttention, run.flag("flash_attention", true) ? 1 : 0);
    llamacpp::setPlacement(scenario.settings, {run.optionalCount("gpu_layers", limits::layers),
                                               run.countOr("cpu_moe_layers", limits::layers, 0)});
    return scenario;
}

} // namespace

PublishedRuns::PublishedRuns(const Catalogue& catalogue, Sizer& sizer)
    : m_catalogue(catalogue), m_sizer(sizer),
      m_file(std::make_shared<const Json>(Json::parse(resourceText("measurements.json"))))
{
}

const std::vector<Measurement>& PublishedRuns::ofModel(const std::string& id)
{
    const auto [entry, isNew] = m_byModel.try_emplace(id);
    if (isNew)
        std::ranges::transform(read(id), std::back_inserter(entry->second), &PublishedRun::measurement);
    return entry->second;
}

std::vector<PublishedRun> PublishedRuns::read(const std::optional<std::string>& modelId) const
{
    const Fields fields(*m_file);
    std::vector<PublishedRun> runs;
    for (const Fields& run : fields.objects("runs")) {
        if (modelId && run.text("model") != *modelId)
            continue;
        const Fields source = fields.object("sources").object(run.text("source").c_str());
        const Scenario scenario = scenarioOf(run, m_catalogue, m_sizer);
        const double speed = run.number("total_tok_s", 0, limits::speed) / real(scenario.batch);
        runs.push_back(
            {{scenario, speed, scenario.context, std::nullopt, source.text("author"), source.text("address")},
             source.text("group"),
             run.optionalNumber("prompt_tok_s", 0, limits::speed),
             Tokens(run.countOr("prompt_depth", limits::context.count(), 0))});
    }
    return runs;
}

} // namespace rigfit
