#pragma once

#include "core/plan/fixes.h"

namespace rigfit {

enum class Reason : std::uint8_t {
    RoomToSpare,
    NextDoesNotFit,
    NextIsTooSlow,
    NextIsReadFromRam,
    AsReleased, ///< nothing wider holds more than the model's own file
    AfterFix,
    TooSlow, ///< the outcome fits, and is not recommended
    NothingFits,
};

struct Recommendation {
    Reason reason;
    Outcome outcome;
    std::optional<FixKind> fix;
    const Setting* reset = nullptr; ///< as in that fix

    bool recommends() const { return reason < Reason::TooSlow; }
};

/// Start at Q4_K_M, go up where there is room, and take the first fix where there is none. Nothing under the speed
/// floor is recommended.
Recommendation recommend(const Scenario& scenario, Sizer& sizer, Freedom freedom = Freedom::Everything);

/// Whether most people would consider this quant.
bool isUsual(const SizedModel& sized);

} // namespace rigfit
