#include "core/advice/rigsearch.h"

#include "core/base/namewords.h"

#include <algorithm>
#include <set>

namespace rigfit {
namespace {

constexpr Count mostCards = 8;

/// The placement that automatic search finds, spelled out, if it moves nothing but experts.
std::optional<Outcome> withExpertsInRam(const Scenario& scenario)
{
    const auto automatic =
        scenario.sized->hasExperts() ? scenario.engine().placedAutomatically(scenario) : std::nullopt;
    if (!automatic)
        return std::nullopt;
    const EngineModel& engine = scenario.engine();
    const Layout layout = engine.place(*automatic);
    if (layout.cpuMoeLayers == 0 || layout.gpuLayers < slotCount(*scenario.sized))
        return std::nullopt;
    Scenario placed = scenario;
    placed.settings = engine.spelledOut(*automatic, layout, engine.allocate(*automatic, layout, scenario.context));
    return Outcome(std::move(placed));
}

void addRigsOf(const Gpu& gpu, Scenario scenario, std::vector<Outcome>& rigs)
{
    const auto add = [&](std::optional<Outcome> outcome) {
        if (outcome && outcome->plan.runsWholeBatch() && !outcome->plan.has(Caveat::NeedsOtherRelease) &&
            !outcome->plan.has(Caveat::IdleGpus))
            rigs.push_back(std::move(*outcome));
    };
    bool isEnough = false; // until then, a whole plan would be wasted
    for (Count cards = 1; cards <= (gpu.device->isWholeMachine() ? 1 : mostCards); ++cards) {
        scenario.rig.gpus.assign(cards, gpu);
        const auto spread = scenario.engine().onEveryGpu(scenario);
        const Scenario& rig = spread ? *spread : scenario;
        isEnough = isEnough || rig.engine().canHold(rig, Verdict::Tight);
        if (isEnough)
            add(Outcome(rig));
        if (cards == 1)
            add(withExpertsInRam(scenario));
    }
}

RigRow rowFor(const Outcome& outcome, const Prices& prices)
{
    const std::vector<Gpu>& gpus = outcome.scenario.rig.gpus;
    const Device& device = *gpus.front().device;
    RigRow row{&outcome, outcome.service(), unitPrice(gpus.front(), prices)};
    if (row.unit)
        row.price = row.unit->amount * real(std::ssize(gpus)) + (device.isWholeMachine() ? 0 : prices.hostPc);
    if (device.watts)
        row.watts = *device.watts * std::ssize(gpus);
    return row;
}

double speedOf(const RigRow& row)
{
    return row.service.userSpeed.expected;
}

double waitOf(const RigRow& row)
{
    return row.service.firstToken.expected;
}

/// A layer split runs as fast on any number of cards, and rounding must not make one of them the winner.
bool isFaster(double speed, double other)
{
    return speed > other * (1 + 1e-6);
}

double priceOrInfinity(const RigRow& row)
{
    return row.price.value_or(std::numeric_limits<double>::infinity());
}

bool isWanted(const Device& device, const RigFilter& filter, std::span<const std::string> words)
{
    return filter.vendor.value_or(device.vendor) == device.vendor &&
           filter.deviceClass.value_or(device.deviceClass) == device.deviceClass &&
           (words.empty() || holdsWords(vendorNames[device.vendor] + ' ' + device.name, words));
}

/// The rows are in the search's order, so each device's come with the fewest cards first.
void dropSurplusCards(std::vector<RigRow>& rows)
{
    std::set<std::pair<const Device*, Bytes>> served;
    std::erase_if(rows, [&](const RigRow& row) {
        const Gpu& gpu = row.outcome->scenario.rig.gpus.front();
        const Plan& plan = row.outcome->plan;
        if (served.contains({gpu.device.get(), gpu.size}))
            return true;
        if (plan.verdict() == Verdict::Fits && !plan.layout.readsRam())
            served.insert({gpu.device.get(), gpu.size});
        return false;
    });
}

void sortAndMarkUnbeaten(std::vector<RigRow>& rows)
{
    std::ranges::stable_sort(rows, {},
                             [](const RigRow& row) { return std::pair(priceOrInfinity(row), -speedOf(row)); });
    double fastest = 0;
    for (RigRow& row : rows) {
        row.unbeaten = row.price && isFaster(speedOf(row), fastest);
        fastest = std::max(fastest, speedOf(row));
    }
}

} // namespace

std::vector<Outcome> rigsThatHold(const Scenario& scenario, std::span<const DevicePtr> devices)
{
    Scenario bare = withGpus(scenario, {});
    for (const Setting* setting : bare.engine().traits().settings) {
        if (setting->overruledBy) { // each rig is placed afresh
            bare.settings.reset(*setting);
            bare.settings.reset(*setting->overruledBy);
        }
    }
    std::vector<Outcome> rigs;
    for (const DevicePtr& device : devices) {

        for (const Bytes size : device->sizes)
            addRigsOf({device, size}, bare, rigs);
    }
    return rigs;
}

std::optional<UnitPrice> unitPrice(const Gpu& gpu, const Prices& prices)
{
    if (const auto own = prices.own.find(gpu.spec()); own != prices.own.end())
        return UnitPrice{own->second, false};
    return std::nullopt;
}

RigSelection selectRigs(std::span<const Outcome> rigs, const RigFilter& filter, const Prices& prices)
{
    const std::vector<std::string> words = nameWords(foldedName(filter.name));
    std::vector<RigRow> rows;
    for (const Outcome& outcome : rigs) {
        if (isWanted(*outcome.scenario.rig.gpus.front().device, filter, words))
            rows.push_back(rowFor(outcome, prices));
    }
    if (rows.empty())
        return {.binding = Binding::Memory};

    const RigRow fastest = *std::ranges::max_element(
        rows, [](const RigRow& best, const RigRow& row) { return isFaster(speedOf(row), speedOf(best)); });
    std::erase_if(rows, [&](const RigRow& row) { return speedOf(row) < filter.leastSpeed; });
    if (rows.empty())
        return {.binding = Binding::Speed, .nearest = fastest};

    const RigRow promptest = std::ranges::min(rows, {}, waitOf);
    std::erase_if(rows, [&](const RigRow& row) { return filter.longestWait && waitOf(row) > *filter.longestWait; });
    if (rows.empty())
        return {.binding = Binding::Wait, .nearest = promptest};

    const RigRow cheapest = std::ranges::min(rows, {}, priceOrInfinity);
    std::erase_if(rows, [&](const RigRow& row) { return filter.budget && priceOrInfinity(row) > filter.budget; });
    if (rows.empty())
        return {.binding = Binding::Budget, .nearest = cheapest};

    if (filter.fewestCards)
        dropSurplusCards(rows);
    sortAndMarkUnbeaten(rows);
    return {.rows = std::move(rows)};
}

} // namespace rigfit
