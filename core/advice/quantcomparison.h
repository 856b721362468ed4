#pragma once

#include "core/advice/advice.h"
#include "core/advice/quality.h"

namespace rigfit {

enum class QuantPick : std::uint8_t {
    Recommended,
    BestQuality, ///< of those that are usable
    Fastest,     ///< of those with 4 bits or more
};
constexpr Names<QuantPick, 3> quantPickNames{{"recommended", "best-quality", "fastest"}};

struct QuantComparison {
    /// Best first: the picks, the other usable quants, and then the rest. They differ only in their quant, so each has
    /// its own placement where that is automatic.
    std::vector<Outcome> rows;
    std::vector<QuantPick> picks; ///< of the first rows. Each can be had, fits, and is fast enough
    std::vector<Quant> leading;   ///< the few that are compared until the user chooses
    const QualityTable* quality = nullptr;
    Recommendation recommendation; ///< no row, if it changes more than the quant

    bool isLeading(const Outcome& row) const { return std::ranges::count(leading, row.scenario.quant()) > 0; }
    bool picksRecommendation() const { return !picks.empty() && picks.front() == QuantPick::Recommended; }
};

/// The scenario in its own quant, in every other that its engine runs on the rig, and in the published files that were
/// measured. The tables must outlive the result.
QuantComparison compareQuants(const Scenario& scenario, std::span<const QualityTable> tables, Sizer& sizer);

std::vector<Outcome> widestFirst(std::vector<Outcome> outcomes);

bool isUnderFourBits(const Scenario& scenario);

} // namespace rigfit
