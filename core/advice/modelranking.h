#pragma once

#include "core/advice/modelsearch.h"

#include <map>

namespace rigfit {

/// The least index of each tier but the last.
constexpr std::array<double, Strength::lastTier - 1> tierFloors{148, 142, 135, 126, 116};

/// One of the published figures that a tier rests on.
struct Score {
    std::string benchmark;
    double value = 0;
    std::string measuredBy; ///< empty for a maker's own figure
    std::string date;
    std::string source;
};

/// By model id.
using ModelScores = std::map<std::string, std::vector<Score>>;

enum class ModelPick : std::uint8_t { Strongest, Fastest, OnGpu };
constexpr Names<ModelPick, 3> modelPickNames{{"strongest", "fastest", "on-gpu"}};

struct ModelFilter {
    /// All are needed. For coding, a published score for work in a repository counts as well as tuning for code.
    std::vector<Ability> abilities;
    bool onlyUsable = false;
    bool noOffload = false;
};

struct RankedModels {
    std::vector<Outcome> rows;
    std::vector<ModelPick> picks; ///< of the first rows

    std::optional<ModelPick> pickOf(std::size_t row) const
    {
        return row < picks.size() ? std::optional(picks[row]) : std::nullopt;
    }
};

/// The picks, then the other usable models from the strongest to those without scores, then those that fall short.
/// Only a firm tier makes a pick.
RankedModels rankModels(std::vector<Outcome> outcomes, const ModelFilter& filter = {});

} // namespace rigfit
