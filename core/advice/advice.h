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

/// The scenario in its own quant and every other that its engine runs on the rig, widest first.
std::vector<Outcome> compareQuants(const Scenario& scenario, Sizer& sizer);

/// Whether most people would consider this quant.
bool isUsual(const SizedModel& sized);

/// Until the user chooses, a comparison is of the usual quants and the scenario's own.
bool isComparedAtFirst(const Outcome& quant, const Scenario& scenario);

} // namespace rigfit
