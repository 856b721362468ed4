#pragma once

#include "core/speed/timemodel.h"
#include "core/speed/workload.h"

namespace rigfit {

/// A prediction with the range that holds 8 runs in 10.
struct Estimate {
    double expected = 0;
    double low = 0;
    double high = 0;
};

inline Estimate timeWithin(double seconds, Spread spread)
{
    return {seconds, seconds / spread.high, seconds / spread.low};
}

/// Writing `drafted` tokens ahead, which one step of the model then checks.
struct Speculation {
    Count drafted = 0;
    double acceptance = 0; ///< the chance that a drafted token is right
    double tokensPerStep = 1;
    double checking = 1; ///< the time of that step, in plain steps
    double drafting = 0; ///< the time to draft one token, in plain steps
    Estimate gain;       ///< tokensPerStep / (checking + drafted x drafting)

    /// Whether it is worth its memory.
    bool pays() const { return gain.expected >= 1.05; }
};

/// The gain if a drafted token is right with this chance.
double gainAt(const Speculation& speculation, double acceptance);

/// For a step of so many sequences. Nothing if the scenario does not speculate.
std::optional<Speculation> speculationOf(const Scenario& scenario, const Workload& workload, Tokens depth,
                                         Count sequences, const TimeModel& model);

} // namespace rigfit
