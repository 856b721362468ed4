#include "app/common/storage/scenariojson.h"

#include "app/common/storage/modelidentity.h"
#include "core/base/limits.h"
#include "core/engine/publishedquants.h"
#include "core/engines/registry.h"
#include "core/engines/settingsjson.h"
#include "core/formats/modeljson.h"

#include <QDir>
#include <nlohmann/json.hpp>

namespace rigfit {
namespace {

template <typename T>
void putIfGiven(Json& json, const char* key, const std::optional<T>& value)
{
    if (!value)
        return;
    if constexpr (std::is_arithmetic_v<T>)
        json[key] = *value;
    else
        json[key] = value->count();
}

template <typename Amount>
std::optional<Amount> optionalAmount(const Fields& fields, const char* key, Amount most)
{
    const auto count = fields.optionalCount(key, most.count());
    return count ? std::optional(Amount(*count)) : std::nullopt;
}

Json withPaths(Json json, Paths paths)
{
    if (paths == Paths::FileNamesOnly && json.contains("location")) {
        const QFileInfo file(QString::fromStdString(json["location"]));
        if (file.isAbsolute())
            json["location"] = file.fileName().toStdString();
    }
    return json;
}

Json sizedToJson(const SizedModel& sized, const Catalogue& catalogue, Paths paths)
{
    const Model& model = *sized.model;
    Json json{{"model", catalogue.findModel(model.id) ? Json(model.id) : withPaths(ownModelToJson(model), paths)},
              {"quant", sized.quant.copy ? sized.quant.spec() : sized.quant.name}};
    if (sized.quant.file)
        json["published"] = publishedFileToJson(*sized.quant.file);
    return json;
}

/// Today's list overrules the plan's figures, which stand in for a file that it no longer has.
Quant quantFromJson(const Fields& fields, const Model& model, const EngineModel& engine)
{
    const auto stored = fields.optionalObject("published");
    if (!stored)
        return quantNamed(fields.text("quant"), model, engine);
    const std::string address = stored->text("address");
    const auto listed = std::ranges::find(model.published, address, &PublishedFile::address);
    const PublishedFile file =
        listed != model.published.end()
            ? *listed
            : PublishedFile{.address = address,
                            .quant = fields.text("quant"),
                            .size = Bytes(stored->countOr("bytes", limits::memory.count(), 0)),
                            .listedOn = stored->text("listed_on"),
                            .context = Tokens(stored->countOr("trained_context", limits::trainedContext.count(), 0))};
    if (!loads(engine, file))
        throw Error(Fault::QuantNotLoadable, {address, engine.name()});
    return publishedQuant(file);
}

SizedPtr sizedFromJson(const Fields& fields, const EngineModel& engine, const Catalogue& catalogue, Sizer& sizer)
{
    ModelPtr model;
    if (fields.has("model") && fields.json().at("model").is_string())
        model = catalogue.findModel(fields.text("model"));
    else
        model = ownModelFromJson(fields.object("model"));
    if (!model) {
        std::vector<std::string> known;
        std::ranges::transform(catalogue.modelEntries(), std::back_inserter(known), &ModelEntry::id);
        throwUnknownName("model", fields.text("model"), known);
    }
    return sizer(model, engine, quantFromJson(fields, *model, engine));
}

} // namespace

Json rigToJson(const Rig& rig)
{
    Json json{{"gpus", Json::array()},
              {"ram", {{"kind", rig.ram.id}, {"bytes", rig.ram.size.count()}, {"gb_s", rig.ram.bandwidth}}}};
    for (const Gpu& gpu : rig.gpus)
        json["gpus"].push_back(gpu.device->deviceClass == DeviceClass::Custom ? customGpuToJson(*gpu.device)
                                                                              : Json{{"id", gpu.spec()}});
    putIfGiven(json, "in_use_bytes", rig.inUse);
    for (const Bytes size : rig.inUseOnOthers)
        json["in_use_on_others_bytes"].push_back(size.count());
    putIfGiven(json, "gpu_limit_bytes", rig.gpuLimit);
    if (rig.olderMacOs)
        json["older_macos"] = true;
    if (rig.backend)
        json["backend"] = backendNames[*rig.backend];
    return json;
}

Rig rigFromJson(const Fields& fields, const Catalogue& catalogue)
{
    Rig rig;
    if (!fields.has("gpus"))
        fields.throwInvalid("gpus");
    for (const Fields& gpu : fields.objects("gpus"))
        rig.gpus.push_back(gpu.has("id") ? catalogue.gpuNamed(gpu.text("id")) : customGpuFromJson(gpu));
    if (const auto ram = fields.optionalObject("ram")) {
        rig.ram = {ram->text("kind", "custom"), Bytes(ram->count("bytes", limits::memory.count())),
                   ram->number("gb_s", limits::leastBandwidth, limits::bandwidth)};
    }
    rig.inUse = optionalAmount(fields, "in_use_bytes", limits::memory);
    for (const Count bytes : fields.counts("in_use_on_others_bytes", limits::memory.count()))
        rig.inUseOnOthers.emplace_back(bytes);
    rig.gpuLimit = optionalAmount(fields, "gpu_limit_bytes", limits::memory);
    rig.olderMacOs = fields.flag("older_macos");
    if (fields.has("backend"))
        rig.backend = backendNames.parse("backend", fields.text("backend"));
    return rig;
}

Json scenarioToJson(const Scenario& scenario, const Catalogue& catalogue, Paths paths)
{
    Json json = sizedToJson(*scenario.sized, catalogue, paths);
    json.update({{"engine", scenario.engine().name()},
                 {"rig", rigToJson(scenario.rig)},
                 {"context", scenario.context.count()},
                 {"batch", scenario.batch},
                 {"cache_type_k", cacheTypeNames[scenario.cache.keys]},
                 {"cache_type_v", cacheTypeNames[scenario.cache.values]}});
    json.update(settingsToJson(scenario.settings, scenario.engine()));
    if (scenario.projector)
        json["projector"] = withPaths(towerToJson(*scenario.projector), paths);
    if (scenario.draft)
        json["draft"] = sizedToJson(*scenario.draft, catalogue, paths);
    return json;
}

Scenario scenarioFromJson(const Fields& fields, const Catalogue& catalogue, Sizer& sizer)
{
    const EngineModel& engine = engineNamed("engine", fields.text("engine"));
    Scenario scenario;
    scenario.sized = sizedFromJson(fields, engine, catalogue, sizer);
    scenario.rig = rigFromJson(fields.object("rig"), catalogue);
    scenario.context = Tokens(fields.count("context", limits::context.count()));
    scenario.batch = fields.count("batch", limits::batch);
    scenario.cache.keys = cacheTypeNames.parse("cache_type_k", fields.text("cache_type_k", "f16"));
    scenario.cache.values = cacheTypeNames.parse("cache_type_v", fields.text("cache_type_v", "f16"));
    scenario.settings = settingsFromJson(fields, engine);
    if (const auto projector = fields.optionalObject("projector"))
        scenario.projector = towerFromJson(*projector);
    if (const auto draft = fields.optionalObject("draft"))
        scenario.draft = sizedFromJson(*draft, engine, catalogue, sizer);
    validate(scenario);
    return scenario;
}

Json publishedFileToJson(const PublishedFile& file)
{
    Json json{{"address", file.address}};
    if (file.isListed())
        json["bytes"] = file.size.count();
    if (!file.listedOn.empty())
        json["listed_on"] = file.listedOn;
    if (!file.context.isZero())
        json["trained_context"] = file.context.count();
    return json;
}

Json customGpuToJson(const Device& device)
{
    Json json{{"name", device.name}, {"usable_bytes", device.allocatable.count()}, {"gb_s", device.bandwidth}};
    putIfGiven(json, "fp32_tflops", device.teraflops);
    return json;
}

Gpu customGpuFromJson(const Fields& fields)
{
    return customGpu(fields.text("name"), Bytes(fields.count("usable_bytes", limits::memory.count())),
                     fields.number("gb_s", limits::leastBandwidth, limits::bandwidth),
                     fields.optionalNumber("fp32_tflops", limits::leastTeraflops, limits::teraflops));
}

} // namespace rigfit
