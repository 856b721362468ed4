#pragma once

#include "core/hardware/market.h"

namespace rigfit {

class Catalogue;

/// resources/market/hardware.json, whose devices and RAM are the catalogue's.
Market builtInMarket(const Catalogue& catalogue);

/// The key of a device by any of its names, or `host:am4`, or `ram:ddr4-udimm`. Throws if there is no such part.
std::string priceKeyNamed(const std::string& name, const Catalogue& catalogue);

} // namespace rigfit
