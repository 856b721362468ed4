#include "app/common/storage/scenariojson.h"

#include "app/common/storage/modelidentity.h"
#include "core/base/limits.h"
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
    return {{"model", catalogue.findModel(model.id) ? Json(model.id) : withPaths(ownModelToJson(model), paths)},
            {"quant", sized.quant.name}};
}

SizedPtr sizedFromJson(const Fields& fields, Engine engine, const Catalogue& catalogue, Sizer& sizer)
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
    return sizer(model, engine, quantNamed(fields.text("quant"), *model, engine));
}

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

} // namespace

Json scenarioToJson(const Scenario& scenario, const Catalogue& catalogue, Paths paths)
{
    Json json = sizedToJson(*scenario.sized, catalogue, paths);
    json.update({{"engine", engineNames[scenario.engine()]},
                 {"rig", rigToJson(scenario.rig)},
                 {"context", scenario.context.count()},
                 {"batch", scenario.batch},
                 {"cache_type_k", cacheTypeNames[scenario.keyCache]},
                 {"cache_type_v", cacheTypeNames[scenario.valueCache]},
                 {"flash_attention", scenario.flashAttention},
                 {"kv_unified", scenario.unifiedCache},
                 {"swa_full", scenario.fullWindowCache},
                 {"automatic_placement", scenario.placement.automatic},
                 {"n_cpu_moe", scenario.placement.cpuMoeLayers},
                 {"tensor_split", scenario.placement.split},
                 {"gpu_memory_utilization", scenario.utilization},
                 {"headroom_percent", scenario.headroomPercent}});
    putIfGiven(json, "ubatch", scenario.microBatch);
    putIfGiven(json, "gpu_layers", scenario.placement.gpuLayers);
    putIfGiven(json, "tensor_parallel", scenario.tensorParallel);
    putIfGiven(json, "max_num_seqs", scenario.maxSequences);
    putIfGiven(json, "overhead_bytes", scenario.overhead);
    putIfGiven(json, "min_speed", scenario.leastSpeed);
    if (scenario.projector)
        json["projector"] = withPaths(towerToJson(*scenario.projector), paths);
    if (scenario.draft)
        json["draft"] = sizedToJson(*scenario.draft, catalogue, paths);
    return json;
}

Scenario scenarioFromJson(const Fields& fields, const Catalogue& catalogue, Sizer& sizer)
{
    const Engine engine = engineNames.parse("engine", fields.text("engine"));
    Scenario scenario;
    scenario.sized = sizedFromJson(fields, engine, catalogue, sizer);
    scenario.rig = rigFromJson(fields.object("rig"), catalogue);
    scenario.context = Tokens(fields.count("context", limits::context.count()));
    scenario.batch = fields.count("batch", limits::batch);
    scenario.keyCache = cacheTypeNames.parse("cache_type_k", fields.text("cache_type_k", "f16"));
    scenario.valueCache = cacheTypeNames.parse("cache_type_v", fields.text("cache_type_v", "f16"));
    scenario.flashAttention = fields.flag("flash_attention", true);
    scenario.microBatch = optionalAmount(fields, "ubatch", limits::microBatch);
    scenario.unifiedCache = fields.flag("kv_unified");
    scenario.fullWindowCache = fields.flag("swa_full");
    scenario.placement = {fields.flag("automatic_placement"), fields.optionalCount("gpu_layers", limits::layers + 1),
                          fields.countOr("n_cpu_moe", limits::layers + 1, 0),
                          fields.numbers("tensor_split", 0, limits::splitShare)};
    scenario.tensorParallel = fields.optionalCount("tensor_parallel", limits::gpus);
    scenario.utilization = fields.optionalNumber("gpu_memory_utilization", 0, 1).value_or(scenario.utilization);
    scenario.maxSequences = fields.optionalCount("max_num_seqs", limits::sequences);
    scenario.headroomPercent = fields.optionalNumber("headroom_percent", 0, 100).value_or(scenario.headroomPercent);
    scenario.overhead = optionalAmount(fields, "overhead_bytes", limits::memory);
    scenario.leastSpeed = fields.optionalNumber("min_speed", 0, limits::speed);
    if (const auto projector = fields.optionalObject("projector"))
        scenario.projector = towerFromJson(*projector);
    if (const auto draft = fields.optionalObject("draft"))
        scenario.draft = sizedFromJson(*draft, engine, catalogue, sizer);
    validate(scenario);
    return scenario;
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
