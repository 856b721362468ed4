#pragma once

#include "core/engine/scenario.h"

#include <map>

namespace rigfit {

/// What the cost of running a model rests on. Money is in the user's currency, and shares are percentages.
enum class CostInput : std::uint8_t {
    Requests, ///< a day, from all users
    Hours,    ///< a day for which an own or rented machine is on
    Price,
    Months, ///< over which the price is written off
    Watts,  ///< while it works
    Idle,   ///< the share of those that it draws otherwise
    KwhPrice,
    Rent,     ///< for an hour. One that the user gives is of the scenario's own rig
    ApiInput, ///< for a million tokens
    ApiOutput,
    ApiCached, ///< the share of the input price that the context before the prompt costs
};
constexpr Names<CostInput, 11> costInputNames{{"requests", "hours", "price", "months", "watts", "idle", "kwh_price",
                                               "rent", "api_input", "api_output", "api_cached"}};

using CostInputs = std::map<CostInput, double>;

struct InputRange {
    double least;
    double most;
};
InputRange rangeOf(CostInput input);

/// The user's inputs by what they hold for, so that one rig's price is never taken for another's.
using KeptCostInputs = std::map<std::string, CostInputs>;

/// "all", or the currency, rig and model that the input belongs to, such as "USD rtx-3090+rtx-3090".
std::string scopeOf(CostInput input, const Scenario& scenario, const std::string& currency);
CostInputs inputsFor(const KeptCostInputs& kept, const Scenario& scenario, const std::string& currency);

} // namespace rigfit
