#pragma once

#include "core/hardware/market.h"
#include "core/plan/plan.h"

#include <span>

namespace rigfit {

/// Every rig of one kind of device that holds the scenario's model, context and batch: one to eight cards, each size
/// of a unified machine, and one GPU with experts in RAM.
std::vector<Outcome> rigsThatHold(const Scenario& scenario, std::span<const DevicePtr> devices);

struct UnitPrice {
    double amount;
    bool atLaunch;
};

/// The user's own price, or else the launch price if the currency is its own.
std::optional<UnitPrice> unitPrice(const Gpu& gpu, const Prices& prices);

struct RigFilter {
    double leastSpeed = 0; ///< tok/s for each user, with the stalls for others' prompts
    std::optional<Vendor> vendor;
    std::optional<DeviceClass> deviceClass;
    std::optional<double> budget;      ///< a rig with no price meets none
    std::string name;                  ///< a part of the device's name
    bool fewestCards = false;          ///< leave out a rig when fewer of its cards fit and are fast enough
    std::optional<double> longestWait; ///< seconds to the first token
};

struct RigRow {
    const Outcome* outcome;
    Service service;
    std::optional<UnitPrice> unit;
    std::optional<double> price;
    std::optional<Count> watts;
    bool unbeaten = false; ///< no other rig is as cheap and faster, or as fast and cheaper
};

/// Why no rig is listed.
enum class Binding : std::uint8_t { Nothing, Memory, Speed, Wait, Budget };

struct RigSelection {
    std::vector<RigRow> rows; ///< cheapest first, then those with no price
    Binding binding = Binding::Nothing;
    std::optional<RigRow> nearest; ///< the one that comes closest to the limit that binds
};

/// The rows point into `rigs`.
RigSelection selectRigs(std::span<const Outcome> rigs, const RigFilter& filter, const Prices& prices);

} // namespace rigfit
