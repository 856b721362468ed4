#include "app/common/catalogue/catalogue.h"

#include "app/common/catalogue/devicenames.h"
#include "app/common/catalogue/factsjson.h"
#include "app/common/catalogue/marketjson.h"
#include "app/common/catalogue/publishedfiles.h"
#include "app/common/catalogue/qualityjson.h"
#include "app/common/wording/optionvalues.h"
#include "app/common/wording/tr.h"
#include "core/base/fields.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/engine/copyquants.h"
#include "core/formats/modeljson.h"

#include <QDir>
#include <QResource>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace rigfit {
namespace {

/// devices.json has a device on each line, which starts so. That lets a plan read only its own.
constexpr std::string_view deviceLineStart = R"({"id": ")";

std::string_view entryText(const std::string& id)
{
    return resourceText("models/" + id + ".json");
}

ModelFacts factsIn(const Fields& entry)
{
    const auto facts = entry.optionalObject("facts");
    return facts ? factsFromJson(*facts) : ModelFacts();
}

ModelEntry entryOf(const std::string& id)
{
    // A list needs no tensors.
    const Json json = Json::parse(entryText(id), [](int depth, Json::parse_event_t event, const Json& key) {
        const auto* name =
            event == Json::parse_event_t::key && depth == 1 ? key.get_ptr<const std::string*>() : nullptr;
        return name == nullptr || (*name != "layers" && *name != "tensors");
    });
    const Fields fields(json);
    return {id,
            fields.text("name"),
            fields.text("group"),
            fields.text("location"),
            fields.text("copy_of"),
            factsIn(fields)};
}

bool isModel(const ModelEntry& entry)
{
    return entry.copyOf.empty();
}

MatrixRates matrixRatesFrom(const Fields& fields)
{
    const auto rate = [&](const char* key) {
        return fields.optionalNumber(key, limits::leastTeraflops, limits::teraflops);
    };
    const double f16 = fields.number("f16", limits::leastTeraflops, limits::teraflops);
    return {f16, rate("f16_acc16").value_or(f16), rate("int8"), rate("fp8")};
}

DevicePtr deviceFrom(const Fields& fields)
{
    Device device;
    device.id = fields.text("id");
    device.name = fields.text("name");
    device.vendor = vendorNames.parse("vendor", fields.text("vendor"));
    device.deviceClass = deviceClassNames.parse("class", fields.text("class"));
    device.architecture = fields.text("architecture");

    std::ranges::transform(fields.counts("gib", 65'536), std::back_inserter(device.sizes), gibibytes);
    device.allocatable = mebibytes(fields.countOr("allocatable_mib", Count{1} << 26, 0));
    device.gpuShare = fields.optionalNumber("gpu_share", 0, 1).value_or(0);
    device.bandwidth = fields.number("gb_s", limits::leastBandwidth, limits::bandwidth);
    device.stackedMemory = fields.flag("hbm");
    device.oldKernels = fields.flag("old_kernels");
    device.lacksRocm = fields.flag("lacks_rocm");
    device.genericOnly = fields.flag("generic_only");
    device.teraflops = fields.optionalNumber("fp32_tflops", limits::leastTeraflops, limits::teraflops);
    if (const auto matrix = fields.optionalObject("matrix_tflops"))
        device.matrix = matrixRatesFrom(*matrix);
    device.fastLink = fields.flag("fast_link");
    device.twoDies = fields.flag("two_dies");
    device.watts = fields.optionalCount("watts", 100'000);
    device.isModule = fields.flag("module");
    return std::make_shared<const Device>(std::move(device));
}

RamKind ramKindFrom(const Fields& fields)
{
    return {fields.text("id"), fields.text("name"), fields.count("channels", 64),
            fields.number("gb_s", limits::leastBandwidth, limits::bandwidth)};
}

Bytes memoryOption(const Device& device, std::string_view text)
{
    const Bytes wanted = capacityFrom("--gpu", text);
    std::vector<std::string> known;
    for (const Bytes size : device.sizes) {
        if (size == wanted)
            return size;
        known.push_back(device.id + ':' + sizeSpec(size));
    }
    throwUnknownName("--gpu", device.id + ':' + std::string(text), known);
}

std::pair<Bytes, double> customMemory(const char* option, std::string_view spec)
{
    const auto parts = split(spec, ':');
    if (parts.size() != 3)
        throw Error(Fault::NotANumber, {option, std::string(spec), "custom:16GiB:448"});
    return {capacityFrom(option, parts[1]), numberFrom(option, parts[2])};
}

} // namespace

std::string_view resourceText(const std::string& name)
{
    const QResource resource(qs(":/rigfit/" + name), QLocale::c());
    return {reinterpret_cast<const char*>(resource.data()), static_cast<std::size_t>(resource.size())};
}

std::vector<std::string> resourceIds(const std::string& folder)
{
    std::vector<std::string> ids;
    for (const QString& file : QDir(qs(":/rigfit/" + folder)).entryList(QDir::NoFilter, QDir::Unsorted))
        ids.push_back(file.first(file.lastIndexOf(u'.')).toStdString());
    std::ranges::sort(ids);
    return ids;
}

std::span<const ModelEntry> Catalogue::modelEntries() const
{
    const auto all = allEntries();
    return {all.begin(), std::ranges::partition_point(all, isModel)};
}

std::span<const ModelEntry> Catalogue::allEntries() const
{
    const std::scoped_lock lock(m_mutex);
    if (!m_entries.empty())
        return m_entries;
    const std::vector<std::string> ids = resourceIds("models");
    m_entries = madeInParallel(ids.size(), [&](std::size_t index) { return entryOf(ids[index]); });
    putCurrentFirst(m_entries);
    std::ranges::stable_partition(m_entries, isModel);
    return m_entries;
}

ModelPtr Catalogue::findModel(std::string_view id) const
{
    return findModel(id, nullptr);
}

ModelPtr Catalogue::findModel(std::string_view id, const Model* parent) const
{
    const std::string key = nameKey(id);
    std::unique_lock lock(m_mutex);
    if (const auto known = m_models.find(key); known != m_models.end())
        return known->second;
    lock.unlock(); // so that several can be read at once
    const std::string_view text = contains(key, "/") ? std::string_view() : entryText(key);
    if (text.empty())
        return nullptr;
    const Json json = Json::parse(text);
    const Fields fields(json);
    Model model = modelFromJson(fields);
    model.id = key;
    model.copyOf = fields.text("copy_of");
    if (model.copyOf.empty())
        model.facts = factsIn(fields);
    else
        model.facts = parent ? parent->facts : entryOf(model.copyOf).facts;
    std::ranges::transform(fields.texts("copies"), std::back_inserter(model.copies),
                           [&](const std::string& copy) { return findModel(copy, &model); });
    model.published = publishedFilesOf(key);
    lock.lock();
    return m_models.emplace(key, std::make_shared<const Model>(std::move(model))).first->second;
}

std::vector<ModelPtr> Catalogue::models() const
{
    // Not by way of the entries, which would parse each file twice.
    const std::vector<std::string> ids = resourceIds("models");
    std::vector<ModelPtr> all = madeInParallel(ids.size(), [&](std::size_t index) { return findModel(ids[index]); });
    std::erase_if(all, [](const ModelPtr& model) { return !model->copyOf.empty(); });
    return all;
}

SizedPtr Catalogue::asFormatOfParent(const SizedPtr& sized, Sizer& sizer) const
{
    const ModelPtr& copy = sized->model;
    const ModelPtr parent = copy->copyOf.empty() ? nullptr : findModel(copy->copyOf);
    if (parent == nullptr || std::ranges::count(parent->copies, copy) == 0)
        return sized;
    const auto own = sized->quant.name == copy->format ? quantOfCopy(copy, *sized->engine) : std::nullopt;
    return sizer(parent, *sized->engine, own.value_or(sized->quant));
}

const std::vector<DevicePtr>& Catalogue::devices() const
{
    std::call_once(m_devicesRead, [&] {
        std::vector<std::string_view> lines = split(resourceText("devices.json"), '\n');
        std::erase_if(lines, [](std::string_view line) { return !contains(line, deviceLineStart); });
        m_devices = madeInParallel(lines.size(), [&](std::size_t index) { return deviceOnLine(lines[index]); });
    });
    return m_devices;
}

DevicePtr Catalogue::findDevice(const std::string& id) const
{
    if (const std::scoped_lock lock(m_devicesMutex); m_devicesById.contains(id))
        return m_devicesById.at(id);
    const std::string_view text = resourceText("devices.json");
    const auto start = contains(id, "\"") ? std::string_view::npos : text.find(std::string(deviceLineStart) + id + '"');
    return start == std::string_view::npos ? nullptr : deviceOnLine(text.substr(start, text.find('\n', start) - start));
}

DevicePtr Catalogue::deviceOnLine(std::string_view line) const
{
    const Json json = Json::parse(line.substr(0, line.rfind('}') + 1));
    const DevicePtr device = deviceFrom(Fields(json));
    const std::scoped_lock lock(m_devicesMutex);
    return m_devicesById.emplace(device->id, device).first->second;
}

Gpu Catalogue::gpuNamed(std::string_view spec) const
{
    const std::string key = nameKey(spec.substr(0, spec.find(':')));
    if (key == "custom") {
        const auto [size, bandwidth] = customMemory("--gpu", spec);
        return customGpu({}, size, bandwidth);
    }
    const auto size = after(spec, ":");
    if (const DevicePtr known = findDevice(key))
        return size ? Gpu{known, memoryOption(*known, *size)} : gpuOf(known);
    // The size may tell variants apart: 4060ti:16GB.
    return gpuCalled(size ? key + ' ' + sizeSpec(capacityFrom("--gpu", *size)) : std::string(spec), devices());
}

const Market& Catalogue::market() const
{
    devices(); // its offers name most of them, which are faster read together
    const std::scoped_lock lock(m_mutex);
    if (m_market.hosts.empty())
        m_market = builtInMarket(*this);
    return m_market;
}

const std::vector<RamKind>& Catalogue::ramKinds() const
{
    const std::scoped_lock lock(m_mutex);
    if (m_ramKinds.empty()) {
        const Json json = Json::parse(resourceText("ram.json"));
        std::ranges::transform(Fields(json).objects("kinds"), std::back_inserter(m_ramKinds), ramKindFrom);
    }
    return m_ramKinds;
}

Ram Catalogue::ramNamed(std::string_view spec) const
{
    const std::string key = nameKey(spec.substr(0, spec.find(':')));
    if (key == "custom") {
        const auto [size, bandwidth] = customMemory("--ram", spec);
        return {key, size, bandwidth};
    }
    const auto known = std::ranges::find(ramKinds(), key, &RamKind::id);
    const RamKind& kind = known == ramKinds().end() ? ramCalled(key, ramKinds()) : *known;
    const auto size = after(spec, ":");
    return {kind.id, size ? capacityFrom("--ram", *size) : Ram().size, kind.bandwidth};
}

std::span<const QualityTable> Catalogue::qualityTables(const Model& model) const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<QualityTable>& tables = m_quality[model.id];
    if (tables.empty())
        tables = qualityTablesOf(model.id);
    return tables;
}

const QualityTable* Catalogue::qualityTableOf(std::span<const Outcome> outcomes) const
{
    return outcomes.empty() ? nullptr : qualityTableFor(outcomes, qualityTables(outcomes.front().scenario.model()));
}

} // namespace rigfit
