#include "app/cli/commands.h"
#include "app/common/catalogue/factsjson.h"
#include "app/common/storage/modelfile.h"
#include "app/common/storage/scenariojson.h"
#include "app/common/wording/factwords.h"
#include "app/common/wording/labels.h"
#include "app/common/wording/tr.h"
#include "core/engine/copyquants.h"
#include "core/engine/publishedquants.h"
#include "core/formats/modeljson.h"

#include <nlohmann/json.hpp>

namespace rigfit::commands {
namespace {

/// One listing, as a table for people and as JSON for programs.
struct Listing {
    Table table;
    Json json = Json::array();
};

Listing listModels(Invocation& run)
{
    Listing listing;
    listing.table.columns = {{QStringLiteral("ID"), ColumnKind::Text}, {Tr::tr("Model"), ColumnKind::Text},
                             {Tr::tr("Family"), ColumnKind::Text},     {Tr::tr("Released"), ColumnKind::Text},
                             {Tr::tr("Abilities"), ColumnKind::Text},  {Tr::tr("Licence"), ColumnKind::Text},
                             {Tr::tr("Repository"), ColumnKind::Extra}};
    const auto add = [&](const ModelEntry& entry) -> Json& {
        listing.table.rows.push_back({{qs(entry.id)},
                                      {qs(entry.name)},
                                      {entry.group.empty() ? Tr::tr("My models") : qs(entry.group)},
                                      {qs(entry.facts.released)},
                                      {abilitiesText(entry.facts)},
                                      {qs(entry.facts.licence)},
                                      {qs(entry.location)}});
        Json& row = listing.json.emplace_back(Json{{"id", entry.id}, {"name", entry.name}, {"group", entry.group}});
        row.update(factsToJson(entry.facts));
        return row;
    };
    for (const ModelEntry& entry : run.catalogue.modelEntries()) {
        Json& row = add(entry);
        row["repository"] = entry.location;
        if (entry.recency != Recency::Undated)
            row["current"] = entry.recency == Recency::Current;
    }
    for (const ModelPtr& model : run.library().models)
        add({.id = model->id, .name = model->name});
    return listing;
}

Listing listGpus(Invocation& run)
{
    const Format format = run.format();
    Listing listing;
    listing.table.columns = {{QStringLiteral("ID"), ColumnKind::Text},
                             {Tr::tr("GPU"), ColumnKind::Text},
                             {Tr::tr("Class"), ColumnKind::Text},
                             {Tr::tr("Usable"), ColumnKind::Number, format.unitName()},
                             {Tr::tr("Memory bandwidth"), ColumnKind::Number, QStringLiteral("GB/s")}};
    for (const DevicePtr& device : run.catalogue.devices()) {
        for (const Bytes size : device->sizes) {
            const Gpu gpu{device, size};
            const Bytes allocatable = Rig{.gpus = {gpu}}.allocatable(0);
            listing.table.rows.push_back({{qs(gpu.spec())},
                                          {gpuName(gpu)},
                                          {deviceClassName(device->deviceClass)},
                                          Cell::of(format.inUnit(allocatable), 1),
                                          Cell::of(device->bandwidth)});
            listing.json.push_back({{"id", gpu.spec()},
                                    {"name", device->name},
                                    {"vendor", vendorNames[device->vendor]},
                                    {"class", deviceClassNames[device->deviceClass]},
                                    {"allocatable_bytes", allocatable.count()},
                                    {"gb_s", device->bandwidth}});
        }
    }
    return listing;
}

Listing listRam(Invocation& run)
{
    Listing listing;
    listing.table.columns = {{QStringLiteral("ID"), ColumnKind::Text},
                             {Tr::tr("RAM"), ColumnKind::Text},
                             {Tr::tr("Bandwidth"), ColumnKind::Number, QStringLiteral("GB/s")}};
    for (const RamKind& kind : run.catalogue.ramKinds()) {
        listing.table.rows.push_back({{qs(kind.id)}, {ramKindName(kind)}, Cell::of(kind.bandwidth, 1)});
        listing.json.push_back(
            {{"id", kind.id}, {"name", kind.name}, {"channels", kind.channels}, {"gb_s", kind.bandwidth}});
    }
    return listing;
}

Listing listQuants(Invocation& run)
{
    const Scenario scenario = run.document(run.options(1)).scenario;
    Listing listing;
    listing.table.title = joinedWithDots({qs(scenario.model().name), engineName(scenario.engine())});
    const Format format = run.format();
    listing.table.columns = {{Tr::tr("Quant"), ColumnKind::Text},
                             {Tr::tr("Bits per weight")},
                             {Tr::tr("Size"), ColumnKind::Number, format.unitName()},
                             {Tr::tr("Listed on"), ColumnKind::Text}};
    for (const auto& quants :
         {quantsFor(scenario.model(), scenario.engine()), copyQuantsFor(scenario.model(), scenario.engine()),
          publishedQuantsFor(scenario.model(), scenario.engine())}) {
        for (const Quant& quant : quants) {
            const SizedPtr sized = run.sizer(scenario.sized->model, scenario.engine(), quant);
            listing.table.rows.push_back({{qs(quant.spec())},
                                          Cell::of(sized->bitsPerWeight(), 2),
                                          Cell::of(format.inUnit(quant.file ? quant.file->size : sized->file), 2),
                                          {quant.file ? qs(quant.file->listedOn) : QString()}});
            Json& row = listing.json.emplace_back(Json{{"id", quant.spec()},
                                                       {"bits_per_weight", sized->bitsPerWeight()},
                                                       {"weights_bytes", sized->file.count()},
                                                       {"weights_basis", weightsBasisNames[sized->basis()]}});
            if (quant.file)
                row["published"] = publishedFileToJson(*quant.file);
        }
    }
    return listing;
}

} // namespace

void list(Invocation& run)
{
    constexpr Names<std::size_t, 4> kinds{{"models", "gpus", "ram", "quants"}};
    constexpr std::array listers{listModels, listGpus, listRam, listQuants};
    run.addArgument("WHAT", QStringLiteral("models, gpus, ram, quants"));
    run.takesScenario();
    run.takesTableFormats();
    run.parse(2);
    const Listing listing = listers.at(kinds.parse("list", run.argument(0).toStdString()))(run);
    if (run.wantsJson())
        run.print(listing.json);
    else
        run.print(listing.table);
}

void catalogueEntry(Invocation& run)
{
    run.addArgument("CONFIG", Tr::tr("The model's config.json."));
    run.addOption("name", "TEXT", Tr::tr("Its name in the picker."));
    run.addOption("group", "TEXT", Tr::tr("The family to list it under."));
    run.addOption("hub-id", "OWNER/NAME", Tr::tr("Its repository on Hugging Face."));
    run.addOption("source", "TEXT", Tr::tr("Where the config came from."));
    run.parse();
    Model model = loadModel(run.argument(0));
    model.name = run.value("name").value_or(model.name);
    model.location = run.value("hub-id").value_or("");
    Json json = modelToJson(model);
    json["group"] = run.value("group").value_or(model.family);
    json["source"] = run.value("source").value_or(model.location);
    run.print(json);
}

} // namespace rigfit::commands
