#include "app/common/publishedruns.h"

#include "core/base/fields.h"
#include "core/base/limits.h"

#include <nlohmann/json.hpp>

namespace rigfit {
namespace {

Scenario scenarioOf(const Fields& run, const Catalogue& catalogue, Sizer& sizer)
{
    constexpr double unstatedRamBandwidth = 70; // GB/s, between dual-channel DDR4 and DDR5
    const ModelPtr model = catalogue.findModel(run.text("model"));
    const Engine engine = engineNames.parse("engine", run.text("engine"));
    Scenario scenario;
    scenario.sized = sizer(model, engine, quantNamed(run.text("quant"), *model, engine));
    scenario.rig.gpus.assign(run.countOr("gpus", limits::gpus, 1), catalogue.gpuNamed(run.text("gpu")));
    scenario.rig.backend = backendNames.parse("backend", run.text("backend"));
    scenario.rig.ram = {"custom", gibibytes(512),
                        run.optionalNumber("ram_gb_s", 1, limits::bandwidth).value_or(unstatedRamBandwidth)};
    scenario.context = Tokens(run.count("context", limits::context.count()));
    scenario.batch = run.countOr("batch", limits::batch, 1);
    scenario.keyCache = scenario.valueCache = cacheTypeNames.parse("cache", run.text("cache", "f16"));
    scenario.flashAttention = run.flag("flash_attention", true);
    scenario.placement.gpuLayers = run.optionalCount("gpu_layers", limits::layers);
    scenario.placement.cpuMoeLayers = run.countOr("cpu_moe_layers", limits::layers, 0);
    return scenario;
}

} // namespace

std::vector<PublishedRun> publishedRuns(const Catalogue& catalogue, Sizer& sizer,
                                        const std::optional<std::string>& modelId)
{
    const Json json = Json::parse(resourceText("measurements.json"));
    const Fields fields(json);
    std::vector<PublishedRun> runs;
    for (const Fields& run : fields.objects("runs")) {
        if (modelId && run.text("model") != *modelId)
            continue;
        const Fields source = fields.object("sources").object(run.text("source").c_str());
        const Scenario scenario = scenarioOf(run, catalogue, sizer);
        const double speed = run.number("total_tok_s", 0, limits::speed) / real(scenario.batch);
        runs.push_back({{scenario, speed, source.text("author"), source.text("address")},
                        source.text("group"),
                        run.optionalNumber("prompt_tok_s", 0, limits::speed),
                        Tokens(run.countOr("prompt_depth", limits::context.count(), 0))});
    }
    return runs;
}

} // namespace rigfit
