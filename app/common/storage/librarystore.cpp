#include "app/common/storage/librarystore.h"

#include "app/common/storage/files.h"
#include "app/common/storage/measurementjson.h"
#include "app/common/storage/modelidentity.h"
#include "app/common/storage/scenariojson.h"
#include "app/common/wording/appfault.h"
#include "app/common/wording/tr.h"
#include "core/base/fields.h"
#include "core/base/limits.h"

#include <QDir>
#include <QLockFile>
#include <nlohmann/json.hpp>

namespace rigfit {
namespace {

constexpr DocumentFormat libraryFormat{"rigfit-library", 1};

Json toJson(const Library& library, const Catalogue& catalogue)
{
    Json json{{"models", Json::array()},    {"gpus", Json::array()},        {"measurements", Json::array()},
              {"folders", library.folders}, {"currency", library.currency}, {"prices", Json::object()}};
    for (const ModelPtr& model : library.models)
        json["models"].push_back(ownModelToJson(*model));
    for (const DevicePtr& gpu : library.gpus)
        json["gpus"].push_back(customGpuToJson(*gpu));
    for (const auto& [name, rig, isOwned] : library.machines)
        json["machines"].push_back({{"name", name}, {"rig", rigToJson(rig)}, {"owned", isOwned}});
    for (const Measurement& measurement : library.measurements)
        json["measurements"].push_back(measurementToJson(measurement, catalogue));
    for (const auto& [currency, prices] : library.prices) {
        json["prices"][currency] = {{"devices", prices.own}};
        if (prices.hostPc > 0)
            json["prices"][currency]["host_pc"] = prices.hostPc;
        if (prices.perUsd)
            json["prices"][currency]["per_usd"] = *prices.perUsd;
        if (!prices.dates.empty())
            json["prices"][currency]["dates"] = prices.dates;
    }
    for (const auto& [scope, inputs] : library.costInputs) {
        for (const auto& [input, value] : inputs)
            json["cost"][scope][costInputNames[input]] = value;
    }
    library.unread.restoreInto(json);
    return json;
}

Prices pricesFrom(const Fields& root, const std::string& currency, UnreadEntries& unread)
{
    const Fields fields = root.object("prices").object(currency.c_str());
    const Fields devices = fields.object("devices");
    Prices prices{.currency = currency};
    unread.readValue(root, {"prices", currency, "host_pc"},
                     [&] { prices.hostPc = fields.optionalNumber("host_pc", 0, limits::price).value_or(0); });
    unread.readValue(root, {"prices", currency, "per_usd"},
                     [&] { prices.perUsd = fields.optionalNumber("per_usd", limits::leastRate, limits::rate); });
    unread.readValue(root, {"prices", currency, "dates"}, [&] {
        const auto dates = fields.optionalObject("dates");
        for (const std::string& key : dates ? dates->keys() : std::vector<std::string>())
            prices.dates.emplace(key, dates->text(key.c_str()));
    });
    for (const std::string& device : devices.keys()) {
        unread.readValue(root, {"prices", currency, "devices", device},
                         [&] { prices.own.emplace(device, devices.number(device.c_str(), 0, limits::price)); });
    }
    return prices;
}

CostInputs costInputsFrom(const Fields& root, const std::string& scope, UnreadEntries& unread)
{
    const Fields fields = root.object("cost").object(scope.c_str());
    CostInputs inputs;
    for (const std::string& key : fields.keys()) {
        unread.readValue(root, {"cost", scope, key}, [&] {
            const CostInput input = costInputNames.parse("cost", key);
            inputs.emplace(input, fields.number(key.c_str(), rangeOf(input).least, rangeOf(input).most));
        });
    }
    return inputs;
}

Library libraryFrom(const Fields& fields, const QString& path, const Catalogue& catalogue, Sizer& sizer)
{
    Library library{.currency = fields.text("currency", "USD"), .unread = UnreadEntries(path)};
    UnreadEntries& unread = library.unread;
    unread.readItems(fields, "models", [&](const Fields& item, const char* key) {
        library.models.push_back(ownModelFromJson(item.object(key)));
    });
    unread.readItems(fields, "gpus", [&](const Fields& item, const char* key) {
        library.gpus.push_back(customGpuFromJson(item.object(key)).device);
    });
    unread.readItems(fields, "machines", [&](const Fields& item, const char* key) {
        const Fields machine = item.object(key);
        library.machines.push_back(
            {machine.text("name"), rigFromJson(machine.object("rig"), catalogue), machine.flag("owned")});
    });
    unread.readItems(fields, "measurements", [&](const Fields& item, const char* key) {
        library.measurements.push_back(measurementFromJson(item.object(key), catalogue, sizer));
    });
    unread.readItems(fields, "folders",
                     [&](const Fields& item, const char* key) { library.folders.push_back(item.text(key)); });
    if (const auto prices = fields.optionalObject("prices")) {
        for (const std::string& currency : prices->keys()) {
            unread.readValue(fields, {"prices", currency},
                             [&] { library.prices.emplace(currency, pricesFrom(fields, currency, unread)); });
        }
    }
    if (const auto cost = fields.optionalObject("cost")) {
        for (const std::string& scope : cost->keys()) {
            unread.readValue(fields, {"cost", scope},
                             [&] { library.costInputs.emplace(scope, costInputsFrom(fields, scope, unread)); });
        }
    }
    return library;
}

} // namespace

LibraryStore::LibraryStore(QString folder, const Catalogue& catalogue, Sizer& sizer)
    : m_folder(std::move(folder)), m_catalogue(catalogue), m_sizer(sizer)
{
}

QString LibraryStore::path() const
{
    return m_folder + QStringLiteral("/library.json");
}

Library LibraryStore::load() const
{
    if (!QFileInfo::exists(path()))
        return {};
    const Json json = libraryFormat.read(path());
    return blaming(path().toStdString(), [&] { return libraryFrom(Fields(json), path(), m_catalogue, m_sizer); });
}

Library LibraryStore::update(const std::function<void(Library&)>& change) const
{
    constexpr int patienceMs = 5000;
    QDir().mkpath(m_folder);
    QLockFile lock(path() + QStringLiteral(".lock"));
    if (!lock.tryLock(patienceMs)) {
        const QString reason = lock.error() == QLockFile::LockFailedError
                                   ? Tr::tr("another RigFit is using it")
                                   : Tr::tr("its folder is full or not writable");
        throw Error(AppFault::FileUnwritable, {reason.toStdString()}, path().toStdString());
    }
    Library library = load();
    change(library);
    const Json json = toJson(library, m_catalogue);
    // A new entry that could not be read back is refused now, while the user can still mend it.
    const UnreadEntries unread = libraryFrom(Fields(json), path(), m_catalogue, m_sizer).unread;
    for (const UnreadEntries::Entry& entry : unread.entries()) {
        if (std::ranges::count(library.unread.entries(), entry) == 0)
            throw Error(entry.cause.code(), entry.cause.values());
    }
    library.unread = unread;
    libraryFormat.write(path(), json);
    return library;
}

} // namespace rigfit
