#pragma once

#include "core/advice/rigrow.h"

#include <span>

namespace rigfit {

/// The first thing that keeps an option from doing what its own scenario asks.
enum class Lack : std::uint8_t { Nothing, Memory, Training, Speed, Wait, Margin };

Lack lackOf(const RigRow& option);

/// As each user is told it.
double speedOf(const RigRow& option);

/// The option to take. Of those that lack nothing, it serves the most users and then the most context, and has 4 bits
/// or more if any such does. Then the cheapest wins, the stronger model, the more bits and the faster, in that order.
/// Failing those, one that lacks only its margin, in the same order; then the one that ends a request soonest. There
/// must be one.
std::size_t bestOption(std::span<const RigRow> options);

} // namespace rigfit
