#include "core/advice/ownership.h"

#include "core/plan/load.h"

#include <algorithm>
#include <set>

namespace rigfit {
namespace {

constexpr double daysInMonth = 365.25 / 12;

/// None of these is a measurement.
CostInputs assumedCostInputs(const Scenario& scenario, const Prices& prices)
{
    constexpr double requestsOfOneUser = 100;
    constexpr double usdPerKwh = 0.17;
    CostInputs inputs{{CostInput::Requests, requestsOfOneUser * real(scenario.batch)},
                      {CostInput::Hours, 8},
                      {CostInput::Months, 36},
                      {CostInput::Idle, 15},
                      {CostInput::ApiCached, 10}};
    if (const auto price = prices.fromUsd(usdPerKwh))
        inputs[CostInput::KwhPrice] = *price;
    return inputs;
}

bool hasAll(const CostInputs& inputs, std::initializer_list<CostInput> wanted)
{
    return std::ranges::all_of(wanted, [&](CostInput input) { return inputs.contains(input); });
}

CostLine ownLine(const Outcome& outcome, const CostInputs& inputs)
{
    using enum CostInput;
    const double hours = inputs.at(Hours);
    const double idle = inputs.at(Idle) / 100;
    const double busyHourEachDay = inputs.at(Watts) / 1000 * inputs.at(KwhPrice) * daysInMonth;
    // Requests are taken not to overlap until the hours are full, which gives the most electricity that they can take.
    const double aloneInAnHour = requestsPerHour(loadAt(outcome.scenario, 1).service);
    return {.way = Way::Own,
            .fixed = inputs.at(Price) / inputs.at(Months) + busyHourEachDay * idle * hours,
            .slope = busyHourEachDay * (1 - idle) / aloneInAnHour,
            .levelFrom = aloneInAnHour * hours,
            .end = requestsPerHour(outcome.service()) * hours};
}

/// As far as the user's use, and as far as the own machine goes.
std::vector<Rental> rentalsFor(const Costs& costs, const Tariffs& tariffs)
{
    const Outcome& own = costs.outcome;
    if (costs.given.contains(CostInput::Rent))
        return own.plan.runs() ? std::vector{Rental{own}} : std::vector<Rental>();
    return cheapestRentals(own, tariffs.rentals,
                           std::max(costs.requests() / costs.inputs.at(CostInput::Hours),
                                    own.plan.runs() ? requestsPerHour(own.service()) : 0));
}

void addRentals(Costs& costs, const Tariffs& tariffs, const Prices& prices)
{
    const double hours = costs.inputs.at(CostInput::Hours);
    std::optional<CostLine> chosen;
    double start = 0;
    for (const Rental& rental : rentalsFor(costs, tariffs)) {
        const bool isNeeded = start < costs.requests();
        if (isNeeded)
            costs.rental = rental;
        const auto rent = rental.offer ? prices.fromUsd(rental.usdPerHour()) : costs.given.at(CostInput::Rent);
        if (!rent)
            return;
        costs.allLines.push_back({.way = Way::Rent,
                                  .fixed = *rent * hours * daysInMonth,
                                  .start = start,
                                  .end = requestsPerHour(rental.outcome.service()) * hours});
        start = costs.allLines.back().end;
        if (isNeeded) {
            chosen = costs.allLines.back();
            costs.inputs[CostInput::Rent] = *rent;
        }
    }
    if (chosen)
        costs.lines.push_back(*chosen);
}

CostLine apiLine(const Scenario& scenario, const CostInputs& inputs)
{
    using enum CostInput;
    const Request request = requestOf(scenario, scenario.context);
    const double read = request.prompt.real() + request.cached.real() * inputs.at(ApiCached) / 100;
    return {.way = Way::Api,
            .slope = (read * inputs.at(ApiInput) + request.answer.real() * inputs.at(ApiOutput)) / 1e6 * daysInMonth};
}

void addCrossings(const CostLine& one, const CostLine& other, std::vector<Crossing>& crossings)
{
    const double end = std::min(one.end, other.end);
    const auto slopeAfter = [](const CostLine& line, double from) { return from < line.levelFrom ? line.slope : 0; };
    double from = std::max(one.start, other.start);
    if (from >= end)
        return;
    for (const double to :
         std::set{std::clamp(one.levelFrom, from, end), std::clamp(other.levelFrom, from, end), end}) {
        const double gap = one.at(from) - other.at(from);
        const double closing = slopeAfter(other, from) - slopeAfter(one, from);
        if (gap * closing > 0 && from + gap / closing <= to) {
            const double requests = from + gap / closing;
            crossings.push_back(
                {requests, one.at(requests), gap > 0 ? other.way : one.way, gap > 0 ? one.way : other.way});
        }
        from = to;
    }
}

const CostLine* cheapestLine(std::span<const CostLine> lines, double requests, std::optional<Way> except = {})
{
    const CostLine* best = nullptr;
    for (const CostLine& line : lines) {
        if (line.way != except && line.serves(requests) && (best == nullptr || line.at(requests) < best->at(requests)))
            best = &line;
    }
    return best;
}

} // namespace

std::vector<Crossing> crossingsOf(std::span<const CostLine> lines)
{
    std::vector<Crossing> crossings;
    for (std::size_t one = 0; one < lines.size(); ++one) {
        for (const CostLine& other : lines.subspan(one + 1))
            addCrossings(lines[one], other, crossings);
    }
    std::ranges::sort(crossings, {}, &Crossing::requests);
    return crossings;
}

std::vector<Lead> leadsOf(std::span<const CostLine> lines)
{
    std::set<double> bounds;
    for (const CostLine& line : lines)
        bounds.insert(line.end);
    for (const Crossing& crossing : crossingsOf(lines))
        bounds.insert(crossing.requests);
    std::vector<Lead> leads;
    double from = 0;
    for (const double to : bounds) {
        const Way way = cheapestLine(lines, std::isinf(to) ? 2 * from + 1 : (from + to) / 2)->way;
        if (leads.empty() || leads.back().way != way)
            leads.push_back({way, from, to});
        leads.back().to = from = to;
    }
    return leads;
}

const CostLine* Costs::line(Way way) const
{
    const auto found = std::ranges::find(lines, way, &CostLine::way);
    return found == lines.end() ? nullptr : &*found;
}

const Outcome* Costs::outcomeOf(Way way) const
{
    if (way == Way::Rent && rental)
        return &rental->outcome;
    return way == Way::Own ? &outcome : nullptr;
}

const CostLine* Costs::cheapest(std::optional<Way> except) const
{
    return cheapestLine(lines, requests(), except);
}

std::optional<double> Costs::electricity() const
{
    const CostLine* own = line(Way::Own);
    if (own == nullptr || !own->serves(requests()))
        return std::nullopt;
    return std::max(own->at(requests()) - inputs.at(CostInput::Price) / inputs.at(CostInput::Months), 0.0);
}

std::optional<double> Costs::paybackMonths() const
{
    const auto running = electricity();
    const CostLine* other = cheapest(Way::Own);
    if (!running || other == nullptr || inputs.at(CostInput::Price) == 0)
        return std::nullopt;
    const double saved = other->at(requests()) - *running;
    return saved > 0 ? inputs.at(CostInput::Price) / saved : CostLine::endless;
}

Costs costsOf(const Outcome& outcome, const Machine& machine, const Tariffs& tariffs, const Prices& prices,
              const CostInputs& given)
{
    using enum CostInput;
    const Scenario& scenario = outcome.scenario;
    Costs costs{outcome, prices.currency, !prices.fromUsd(1), given, given, machine.date()};
    CostInputs& inputs = costs.inputs;
    const auto unlessGiven = [&](CostInput input, std::optional<double> value) {
        if (value)
            inputs.emplace(input, *value);
    };
    inputs.merge(assumedCostInputs(scenario, prices));

    unlessGiven(Price, machine.price);
    unlessGiven(Watts, machine.watts);
    if (outcome.plan.runs() && hasAll(inputs, {Price, Watts, KwhPrice}))
        costs.lines.push_back(costs.allLines.emplace_back(ownLine(outcome, inputs)));

    addRentals(costs, tariffs, prices);

    if (const auto api = tariffs.apis.find(scenario.model().listedId()); api != tariffs.apis.end()) {
        costs.api = api->second;
        unlessGiven(ApiInput, prices.fromUsd(api->second.usdInput));
        unlessGiven(ApiOutput, prices.fromUsd(api->second.usdOutput));
    }
    if (hasAll(inputs, {ApiInput, ApiOutput}))
        costs.lines.push_back(costs.allLines.emplace_back(apiLine(scenario, inputs)));
    return costs;
}

} // namespace rigfit
