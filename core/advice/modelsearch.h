#pragma once

#include "core/advice/advice.h"

#include <span>

namespace rigfit {

/// Each model on the scenario's rig and context: a GGUF file as it is, any other in `quant` or else in a file of the
/// recommended width. A model that the engine cannot run so is left out.
std::vector<Outcome> modelsFor(const Scenario& scenario, std::span<const ModelPtr> models, Sizer& sizer,
                               const std::optional<std::string>& quant = {});

enum class Shortfall : std::uint8_t { Memory, Context, Speed };
constexpr Names<Shortfall, 3> shortfallNames{{"memory", "context", "speed"}};

/// A model is usable if it has none.
std::vector<Shortfall> shortfallsOf(const Outcome& outcome);

/// The tier that a scored model is ranked in. Its scores are of the unquantized model, so a 2-bit file
/// counts one lower, and so does a tier of low confidence.
std::optional<int> rankedTier(const Outcome& outcome);

/// Which stronger models another rig would make usable.
class ModelGate {
public:
    ModelGate(const Scenario& today, std::span<const ModelPtr> models, Sizer& sizer);

    /// Those that are usable there and not today, and of a firm tier above any that is usable today. Strongest first.
    std::vector<ModelPtr> openedBy(const Rig& other);

private:
    std::optional<int> usableTier(const Scenario& scenario, const ModelPtr& model, int toBeat);

    Scenario m_today;
    Sizer& m_sizer;
    int m_tierToday = Strength::lastTier + 1;
    std::vector<ModelPtr> m_stronger;
};

} // namespace rigfit
