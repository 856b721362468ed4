#include "app/common/storage/library.h"

#include "app/common/storage/measurementjson.h"

#include <QDate>
#include <nlohmann/json.hpp>

#include <unordered_map>

namespace rigfit {
namespace {

template <typename Item, typename Same>
void replaceOrAdd(std::vector<Item>& items, const Item& item, Same isSame)
{
    if (const auto known = std::ranges::find_if(items, isSame); known != items.end())
        *known = item;
    else
        items.push_back(item);
}

} // namespace

Prices Library::pricesIn(const std::string& code) const
{
    Prices stored = prices.contains(code) ? prices.at(code) : Prices();
    stored.currency = code;
    return stored;
}

ModelPtr Library::findModel(std::string_view idOrName) const
{
    const std::string key = nameKey(idOrName);
    const auto model = std::ranges::find_if(
        models, [&](const ModelPtr& known) { return known->id == key || nameKey(known->name) == key; });
    return model == models.end() ? nullptr : *model;
}

std::string Library::nameOf(const Rig& rig) const
{
    const auto machine = std::ranges::find(machines, rig, &NamedRig::rig);
    return machine == machines.end() ? std::string() : machine->name;
}

bool Library::owns(const Rig& rig) const
{
    return std::ranges::any_of(machines, [&](const NamedRig& machine) {
        return machine.isOwned && machine.rig.gpus == rig.gpus &&
               (rig.hasOneMemory() || (machine.rig.ram.id == rig.ram.id && machine.rig.ram.size >= rig.ram.size));
    });
}

Machine Library::machineFor(const Scenario& scenario, const Market& market, const Prices& asked) const
{
    Machine machine = Shop(market, asked).machineOf(scenario);
    if (owns(scenario.rig)) {
        machine.parts.clear();
        machine.price = 0;
    }
    return machine;
}

void Library::add(const NamedRig& machine)
{
    replaceOrAdd(machines, machine, [&](const NamedRig& known) { return known.name == machine.name; });
}

void Library::add(const ModelPtr& model)
{
    replaceOrAdd(models, model, [&](const ModelPtr& known) { return known->id == model->id; });
}

void Library::add(const DevicePtr& gpu)
{
    replaceOrAdd(gpus, gpu, [&](const DevicePtr& known) { return known->name == gpu->name; });
}

void Library::add(std::span<const Measurement> added, const Catalogue& catalogue)
{
    const auto setupOf = [&](Measurement measurement) {
        measurement.speed = 0;
        measurement.depth = measurement.depth.value_or(measurement.scenario.context);
        return printJson(measurementToJson(measurement, catalogue));
    };
    std::unordered_map<std::string, std::size_t> places;
    for (std::size_t place = 0; place < measurements.size(); ++place)
        places[setupOf(measurements[place])] = place;
    for (const Measurement& measurement : added) {
        if (const auto [known, isNew] = places.try_emplace(setupOf(measurement), measurements.size()); isNew)
            measurements.push_back(measurement);
        else
            measurements[known->second] = measurement;
    }
}

void setOwnPrice(Prices& prices, const std::string& key, std::optional<double> amount)
{
    prices.own.erase(key);
    prices.dates.erase(key);
    if (amount) {
        prices.own[key] = *amount;
        prices.dates[key] = QDate::currentDate().toString(Qt::ISODate).toStdString();
    }
}

} // namespace rigfit
