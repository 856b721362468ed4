#pragma once

#include "core/plan/plan.h"

namespace rigfit {

/// In the order in which to try them.
enum class FixKind : std::uint8_t {
    UsualSetting,
    EveryGpu,
    SmallerStep,
    ExpertsInRam,
    EightBitCache,
    LessContext,
    SmallerQuant,
    MoreGpus,
    LayersInRam,
    UnderFourBits
};

constexpr Names<FixKind, 10> fixKindNames{{"usual-setting", "every-gpu", "smaller-step", "experts-in-ram",
                                           "8-bit-cache", "less-context", "smaller-quant", "more-gpus", "layers-in-ram",
                                           "under-4-bits"}};

struct Fix {
    FixKind kind;
    Outcome outcome;
    const Setting* reset = nullptr; ///< the one that UsualSetting or SmallerStep changes
};

enum class Freedom : std::uint8_t {
    Everything,
    QuantAndPlacement, ///< the rig, the context and the cache type stay as given
};

/// By the rate that each user is told.
bool isFastEnough(const Outcome& outcome);

/// Up to `most` single changes, each of which makes the plan fit; none if it already does, within its trained context.
/// One that slows it to a crawl is given only if there is no other.
std::vector<Fix> fixesFor(const Outcome& outcome, Sizer& sizer, std::size_t most = 3,
                          Freedom freedom = Freedom::Everything);

std::optional<Outcome> ifItFits(Scenario scenario, Depth depth = Depth::Whole);

} // namespace rigfit
