#pragma once

#include "core/hardware/tariffs.h"
#include "core/plan/plan.h"

namespace rigfit {

struct Rental {
    Outcome outcome;
    std::optional<RentalOffer> offer; ///< none for the user's own quote

    double usdPerHour() const { return offer ? offer->usdPerHour * real(std::ssize(outcome.scenario.rig.gpus)) : 0; }
};

/// With every user sending one as their last ends.
double requestsPerHour(const Service& service);

/// GPUs that hold the whole model and batch, give each user the least speed, and keep nobody waiting longer than the
/// target or `own` does: the cheapest, then the cheapest that serve more, and so on until they serve `hourlyRequests`.
/// An engine that no rented GPU runs gives way to the usual one.
std::vector<Rental> cheapestRentals(const Outcome& own, std::span<const RentalOffer> offers, double hourlyRequests);

} // namespace rigfit
