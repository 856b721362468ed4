#include "core/advice/rental.h"

#include "core/advice/rigcandidates.h"

#include <algorithm>

namespace rigfit {
namespace {

/// More cards in a layer split serve a few percent more, at several times the rent.
constexpr double worthwhileGain = 1.1;

struct RentalSetup {
    const RentalOffer* offer;
    Count cards;
    bool isOwn;
};

/// Cheapest first. Providers rent cards out in powers of two, and only data-centre cards by the eight.
std::vector<RentalSetup> rentalSetups(const Rig& own, std::span<const RentalOffer> offers)
{
    std::vector<RentalSetup> setups;
    for (const RentalOffer& offer : offers) {
        const Device& device = *offer.device;
        const bool isOwnKind = !own.gpus.empty() && !own.hasUnlikeGpus() && own.gpus.front().device->id == device.id;
        if (isOwnKind)
            setups.push_back({&offer, std::ssize(own.gpus), true});
        if (device.oldKernels) // today's images leave them out
            continue;
        const Count mostCards = device.deviceClass == DeviceClass::DataCenter ? 8 : 4;
        for (Count cards = 1; cards <= (device.isWholeMachine() ? 1 : mostCards); cards *= 2)
            setups.push_back({&offer, cards, false});
    }
    std::ranges::stable_sort(setups, {}, [](const RentalSetup& setup) {
        return std::pair(setup.offer->usdPerHour * real(setup.cards), !setup.isOwn);
    });
    return setups;
}

Scenario onRentedGpus(const Scenario& unplaced, const RentalSetup& setup)
{
    Scenario scenario = unplaced;
    scenario.rig.gpus.assign(setup.cards, gpuOf(setup.offer->device));
    scenario.rig.inUse = Bytes(); // no display
    return scenario.engine().onEveryGpu(scenario).value_or(scenario);
}

/// A rented machine's RAM is not known, so nothing may rest on it.
bool isWorthRenting(const Plan& plan)
{
    return isAdvisable(plan) && !plan.layout.readsRam();
}

std::vector<Rental> cheapestUnder(const Scenario& given, std::span<const RentalSetup> setups, double longestWait,
                                  double hourlyRequests)
{
    const Scenario unplaced = bareOf(given);
    std::vector<Rental> ladder;
    double most = 0;
    for (const RentalSetup& setup : setups) {
        const Scenario scenario = setup.isOwn ? given : onRentedGpus(unplaced, setup);
        if (scenario.engine().obstacleTo(scenario) || !scenario.engine().canHold(scenario, Verdict::Tight))
            continue;
        Rental rental{Outcome(scenario), *setup.offer};
        if (!isWorthRenting(rental.outcome.plan))
            continue;
        const Service service = rental.outcome.service();
        if (service.userSpeed.expected < given.number(demand::minSpeed) || service.firstToken.expected > longestWait)
            continue;
        if (requestsPerHour(service) > most * worthwhileGain) {
            most = requestsPerHour(service);
            if (!ladder.empty() && ladder.back().usdPerHour() >= rental.usdPerHour())
                ladder.pop_back();
            ladder.push_back(std::move(rental));
        }
        if (most >= hourlyRequests)
            break;
    }
    return ladder;
}

} // namespace

double requestsPerHour(const Service& service)
{
    return 3600 * real(service.users) / service.seconds();
}

std::vector<Rental> cheapestRentals(const Outcome& own, std::span<const RentalOffer> offers, double hourlyRequests)
{
    const Scenario& scenario = own.scenario;
    const double longestWait =
        std::max(scenario.number(demand::maxFirstToken), own.plan.runs() ? own.service().firstToken.expected : 0);
    const std::vector<RentalSetup> setups = rentalSetups(scenario.rig, offers);
    const Scenario unplaced = bareOf(scenario);
    const bool runsOnAny = std::ranges::any_of(
        setups, [&](const RentalSetup& setup) { return !scenario.engine().obstacleTo(onRentedGpus(unplaced, setup)); });
    if (runsOnAny)
        return cheapestUnder(scenario, setups, longestWait, hourlyRequests);
    Sizer sizer;
    return cheapestUnder(withEngine(scenario, *engines().front(), sizer), setups, longestWait, hourlyRequests);
}

} // namespace rigfit
