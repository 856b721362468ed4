#pragma once

#include "core/base/problem.h"

namespace rigfit {

/// Why the Hub gave no model. Each comment names the values that come with the code.
enum class HubFault : std::uint8_t {
    BadName, // text
    OfflineMode,
    Unreachable, // host
    Stalled,
    CutOff,
    Gated,
    Missing,
    BadToken,
    RateLimited, // seconds to wait
    Failed,      // HTTP status
    BadRedirect,
    NoModel,
};

std::error_code
make_error_code(HubFault fault); // NOLINT(readability-identifier-naming): std::error_code looks for this name

} // namespace rigfit

template <>
struct std::is_error_code_enum<rigfit::HubFault> : std::true_type {};
