#pragma once

#include "core/plan/plan.h"

namespace rigfit {

/// In the order in which to try them.
enum class FixKind : std::uint8_t { EightBitCache, LessContext, SmallerQuant, Offload, MoreGpus, UnderFourBits };

struct Fix {
    FixKind kind;
    Outcome outcome;
};

/// Up to `most` single changes, each of which makes the verdict "fits". None if it already is.
std::vector<Fix> fixesFor(const Outcome& outcome, Sizer& sizer, std::size_t most = 3);

enum class Reason : std::uint8_t {
    RoomToSpare,
    StartingPoint,
    AsReleased, ///< other quants of a model with MXFP4 experts save almost nothing
    AfterFix,
    NothingFits,
};

struct Recommendation {
    Reason reason;
    Outcome outcome;
    std::optional<FixKind> fix;
};

enum class Freedom : std::uint8_t {
    Everything,
    QuantAndPlacement, ///< the rig, the context and the cache type stay as given
};

/// Start at Q4_K_M, go up where there is room, and take the first fix where there is none.
Recommendation recommend(const Scenario& scenario, Sizer& sizer, Freedom freedom = Freedom::Everything);

/// The scenario in every quant that its engine loads, widest first.
std::vector<Outcome> compareQuants(const Scenario& scenario, Sizer& sizer);

/// Whether most people would consider this quant.
bool isUsual(const SizedModel& sized);

/// Until the user chooses, a comparison is of the usual quants and the scenario's own.
bool isComparedAtFirst(const Outcome& quant, const Scenario& scenario);

} // namespace rigfit
