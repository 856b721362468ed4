#include "core/formats/parametercount.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>

namespace rigfit {

bool ParameterCount::agreesWith(const Model& model) const
{
    // Counts of weights that are packed several to an element are of elements or of weights, by who counted.
    if (!isListed(model.format, "BF16 F16 F32 FP8") || model.mxfp4Experts)
        return true;
    double loaded = real(elementsIn(model.tensors));
    double largestLayer = 0;
    for (const Layer& layer : model.layers) {
        loaded += layer.predictsAhead ? 0 : real(elementsIn(layer.tensors));
        largestLayer = std::max(largestLayer, real(elementsIn(layer.tensors)));
    }
    // A next-token block may have both tables of its own, and a tied output may be stored twice.
    const double table = real(model.hiddenSize) * real(model.vocabulary);
    const double blocks = real(std::ssize(model.layers) - model.loadedLayers() + model.omittedPredictors);
    double most = loaded + blocks * (largestLayer + 2 * real(model.hiddenSize) * real(model.hiddenSize) + 2 * table) +
                  (model.isTied() ? table : 0);
    // A tower's size is an estimate, or unknown.
    constexpr double largestTowers = 2.5e9;
    if (hasTowers && (model.vision || std::ranges::count(model.notes, Caveat::TowerNotCounted, &Note::code) > 0))
        most += std::max(largestTowers, model.vision ? model.vision->weights.real() : 0);
    constexpr double slack = 0.005; // for scales and buffers
    return real(parameters) >= loaded * (1 - slack) && real(parameters) <= most * (1 + slack);
}

std::optional<ParameterCount> parametersSaid(const Fields& fields, const char* object, const char* key)
{
    const auto facts = fields.optionalObject(object);
    const Count parameters = facts ? facts->countOr(key, limits::parameters, 0) : 0;
    return parameters > 0 ? std::optional(ParameterCount{parameters}) : std::nullopt;
}

} // namespace rigfit
