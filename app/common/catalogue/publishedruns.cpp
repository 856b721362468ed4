#include "app/common/catalogue/publishedruns.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/engines/registry.h"
#include "core/engines/settingsjson.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace rigfit {

namespace {

constexpr const char* startOfModel = R"(model": ")"; // a search that starts at a quote would stop at every other word

Scenario scenarioOf(const Fields& run, const Catalogue& catalogue, Sizer& sizer)
{
    constexpr double unstatedRamBandwidth = 70; // GB/s, between dual-channel DDR4 and DDR5
    const EngineModel& engine = engineNamed("engine", run.text("engine"));
    const auto sized = [&](const char* modelKey, const char* quantKey) {
        const ModelPtr model = catalogue.findModel(run.text(modelKey));
        return sizer(model, engine, quantNamed(run.text(quantKey), *model, engine));
    };
    Scenario scenario{.sized = sized("model", "quant")};
    if (run.has("draft"))
        scenario.draft = sized("draft", "draft_quant");
    if (run.has("gpu"))
        scenario.rig.gpus.assign(run.countOr("gpus", limits::gpus, 1), catalogue.gpuNamed(run.text("gpu")));
    if (run.has("backend"))
        scenario.rig.backend = backendNames.parse("backend", run.text("backend"));
    scenario.rig.inUse = Bytes();
    scenario.rig.ram = {"custom", gibibytes(512),
                        run.optionalNumber("ram_gb_s", 1, limits::bandwidth).value_or(unstatedRamBandwidth)};
    scenario.context = Tokens(run.count("context", limits::context.count()));
    scenario.batch = run.countOr("batch", limits::batch, 1);
    scenario.cache.keys = scenario.cache.values = cacheTypeNames.parse("cache", run.text("cache", "f16"));
    if (const auto settings = run.optionalObject("settings"))
        scenario.settings = settingsFromJson(*settings, engine);
    return scenario;
}

} // namespace

double PublishedRun::speed() const
{
    return fields.number("total_tok_s", 0, limits::speed) / real(scenario.batch);
}

PublishedRuns::PublishedRuns(const Catalogue& catalogue, Sizer& sizer, const char* file)
    : m_catalogue(catalogue), m_sizer(sizer), m_text(resourceText(file))
{
}

std::vector<PublishedRun> PublishedRuns::all() &
{
    return read(startOfModel);
}

const std::vector<Measurement>& PublishedRuns::ofModel(const std::string& id)
{
    const auto [entry, isNew] = m_byModel.try_emplace(id);
    if (isNew)
        std::ranges::transform(read(startOfModel + id + '"'), std::back_inserter(entry->second),
                               [](const PublishedRun& run) {
                                   return Measurement{.scenario = run.scenario,
                                                      .speed = run.speed(),
                                                      .depth = run.scenario.context,
                                                      .source = run.source.text("author"),
                                                      .address = run.source.text("address")};
                               });
    return entry->second;
}

std::vector<PublishedRun> PublishedRuns::read(const std::string& onLine)
{
    std::vector<std::string_view> lines = split(m_text, '\n');
    std::erase_if(lines, [&](std::string_view line) { return !contains(line, onLine); });
    if (lines.empty())
        return {};
    const Fields sources =
        kept(std::string(m_text.substr(0, m_text.find(R"("runs": [)"))) + R"("runs": []})").object("sources");
    std::vector<PublishedRun> runs;
    for (const std::string_view line : lines) {
        const Fields run = kept(line.substr(0, line.rfind('}') + 1));
        const Fields source = sources.object(run.text("source").c_str());
        runs.push_back({scenarioOf(run, m_catalogue, m_sizer), run.text("group", source.text("group")), run, source});
    }
    return runs;
}

Fields PublishedRuns::kept(std::string_view json)
{
    return Fields(*m_parsed.emplace_back(std::make_shared<const Json>(Json::parse(json))));
}

} // namespace rigfit
