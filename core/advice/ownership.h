#pragma once

#include "core/advice/costinputs.h"
#include "core/advice/machine.h"
#include "core/advice/rental.h"

#include <limits>

namespace rigfit {

enum class Way : std::uint8_t { Own, Rent, Api };
constexpr Names<Way, 3> wayNames{{"own", "rent", "api"}};

/// A month's cost against the requests of a day.
struct CostLine {
    static constexpr double endless = std::numeric_limits<double>::infinity();

    Way way;
    double fixed = 0;
    double slope = 0;
    double levelFrom = endless; ///< a machine that never rests draws no more
    double start = 0;           ///< up to here, a cheaper machine of the same way will do
    double end = endless;       ///< the most that it can serve

    double at(double requests) const { return fixed + slope * std::min(requests, levelFrom); }
    bool serves(double requests) const { return requests > start && requests <= end; }
};

struct Crossing {
    double requests;
    double cost;
    Way cheaperBelow;
    Way cheaperAbove;
};

/// A range of use in which one way is the cheapest that serves it.
struct Lead {
    Way way;
    double from;
    double to;
};

/// Both ascend.
std::vector<Crossing> crossingsOf(std::span<const CostLine> lines);
std::vector<Lead> leadsOf(std::span<const CostLine> lines);

/// Owning, renting and an API for one scenario.
struct Costs {
    Outcome outcome;
    std::string currency;
    bool lacksRate = false; ///< so that no price in USD can be used
    CostInputs given;
    CostInputs inputs; ///< given or not. One that is neither given nor known is absent
    std::string priceDate;
    std::optional<Rental> rental; ///< for the user's use
    std::optional<ApiOffer> api;
    std::vector<CostLine> lines; ///< one for each way that runs it and has every input
    /// Those, and the rentals for less and more use. Without them, owning would seem to win where one rental is full.
    std::vector<CostLine> allLines;

    double requests() const { return inputs.at(CostInput::Requests); }
    const CostLine* line(Way way) const;
    /// Nothing for an API.
    const Outcome* outcomeOf(Way way) const;
    /// At the user's use. Nothing if no way serves that.
    const CostLine* cheapest(std::optional<Way> except = {}) const;
    /// A month's, for the own machine at the user's use.
    std::optional<double> electricity() const;
    /// Until what the cheapest other way would have cost has paid for the machine and its electricity. Infinite if it
    /// never does, and nothing if there is no price to pay back or nothing to compare with.
    std::optional<double> paybackMonths() const;
};

/// `machine` is the scenario's rig, priced in the currency of `prices`.
Costs costsOf(const Outcome& outcome, const Machine& machine, const Tariffs& tariffs, const Prices& prices,
              const CostInputs& given);

} // namespace rigfit
