#include "app/fit/ranges.h"

#include "app/fit/statistics.h"

#include <algorithm>
#include <cmath>

namespace rigfit {

namespace {

/// The widest regime of a kind: steps, prompts, first tokens under load, or rates under load.
Regime kindOf(Regime regime)
{
    if (regime <= Regime::UnmeasuredStep)
        return Regime::UnmeasuredStep;
    if (regime <= Regime::FirstTokenAlone)
        return Regime::UnmeasuredPrompt;
    return regime == Regime::FirstTokenStaggered ? Regime::FirstTokenTogether : regime;
}

/// A new author differs from a regime's few by more than those do among themselves. So each regime borrows this many
/// runs' weight from all of its kind. RAM alone is like nothing else, nor is one way of arriving like the other.
double borrowedWeight(Regime regime)
{
    return regime == Regime::RamAloneStep || kindOf(regime) == Regime::FirstTokenTogether ? 15 : 150;
}

} // namespace

Spread spreadWithout(std::span<const Trial> trials, Regime regime, const std::string& group)
{
    const auto isAlike = [&](const Trial& trial) {
        return trial.group != group && kindOf(trial.regime) == kindOf(regime);
    };
    double weightAlike = 0;
    for (const Trial& trial : trials)
        weightAlike += isAlike(trial) ? trial.weight : 0;
    std::vector<Weighted> ratios;
    for (const Trial& trial : trials) {
        if (isAlike(trial)) {
            const double share = trial.regime == regime ? 1 : borrowedWeight(regime) / weightAlike;
            ratios.push_back({std::pow(trial.heldOutRatio, 1 / trial.heldOutDoubt), trial.weight * share});
        }
    }
    // Slow outliers are further off than fast ones, so more of them are left out.
    const bool isUnmeasured = regime == Regime::UnmeasuredStep || regime == Regime::UnmeasuredPrompt;
    const double below = isUnmeasured ? 0.03 : 0.09;
    const double above = isUnmeasured ? 0.03 : 0.06;
    constexpr double noiseFloor = 1.1; // two people who measure one setup often differ by this much
    return {std::min(quantile(ratios, below), 1 / noiseFloor), std::max(quantile(ratios, 1 - above), noiseFloor)};
}

} // namespace rigfit
