#pragma once

#include "core/base/names.h"

#include <map>
#include <optional>
#include <string>

namespace rigfit {

enum class Ability : std::uint8_t { Coding, Reasoning, Vision, Tools };
constexpr Names<Ability, 4> abilityNames{{"coding", "reasoning", "vision", "tools"}};

/// What a release date is the date of.
enum class ReleaseBasis : std::uint8_t { Release, RepositoryCreated, RepositoryName, ProviderListing };
constexpr Names<ReleaseBasis, 4> releaseBasisNames{
    {"release", "repository-created", "repository-name", "provider-listing"}};

/// How strong a model is by its published scores, before any quantization.
struct Strength {
    static constexpr int lastTier = 6;

    int tier = lastTier; ///< 1 is the best
    double index = 0;    ///< on the scale of Epoch's Capabilities Index
    bool isFirm = false; ///< else it rests on one benchmark, or on makers' figures alone

    bool operator==(const Strength&) const = default;
};

/// What is published about a model, and no checkpoint tells. Whatever is unknown is empty.
struct ModelFacts {
    std::string released; ///< 2026-04-22, or 2026-04 where only the month is known; either sorts as text
    ReleaseBasis releaseBasis = ReleaseBasis::Release;
    std::string licence; ///< of the weights
    std::map<Ability, bool> abilities;
    std::optional<Strength> strength;
    bool hasCodingScore = false;

    /// Whether it is known to have it.
    bool has(Ability ability) const { return abilities.contains(ability) && abilities.at(ability); }
    std::string releaseMonth() const { return released.substr(0, std::string_view("2026-04").size()); }

    bool operator==(const ModelFacts&) const = default;
};

} // namespace rigfit
