#pragma once

#include "core/advice/rigrow.h"

#include <span>

namespace rigfit {

/// The first thing that keeps an option from doing what its own scenario asks.
enum class Lack : std::uint8_t { Nothing, Memory, Speed, Wait, Margin };

Lack lackOf(const RigRow& option);

/// As each user is told it.
double speedOf(const RigRow& option);

/// The option to take: of those that lack nothing the cheapest, and at one price the stronger model, then the more
/// bits, then the faster. If all lack something, the nearest. There must be one.
std::size_t bestOption(std::span<const RigRow> options);

} // namespace rigfit
