#pragma once

#include "core/hardware/device.h"

#include <map>

namespace rigfit {

/// The cheapest on-demand price of one GPU.
struct RentalOffer {
    DevicePtr device;
    double usdPerHour = 0;
    std::string provider;
    std::string date;
    bool isFloor = false; ///< the lowest offer of a marketplace, which is often gone or slow
};

/// The median of the providers that serve a model, in USD for a million tokens.
struct ApiOffer {
    double usdInput = 0;
    double usdOutput = 0;
    Count providers = 0;
    std::string date;
    std::string source;
};

/// What it costs to run a model on others' machines.
struct Tariffs {
    std::vector<RentalOffer> rentals;
    std::map<std::string, ApiOffer> apis; ///< by Model::listedId()
};

} // namespace rigfit
