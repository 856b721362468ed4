#pragma once

#include "core/quant/mix.h"

#include <optional>

namespace rigfit {

/// The plain mix that a publisher's name is a variant of: Q4_K_M for UD-Q4_K_XL and for Q4_K_L. Nothing if it is
/// unknown.
const Mix* plainMixOf(std::string_view quant);

/// One of the names of Unsloth's "dynamic" recipes.
struct DynamicRecipe {
    std::string_view name;
    std::string_view plainMix;
    double ratio; ///< the median size of the listed files over the plain mix's, and at least 1
};

std::span<const DynamicRecipe> dynamicRecipes();
const DynamicRecipe* dynamicRecipeNamed(std::string_view name);

/// Whether it is `NAME:TAG` or `OWNER/REPOSITORY:QUANT`, in characters that need no quoting anywhere.
bool isAddress(std::string_view text);

/// Changes the sizes of a plain mix's tensors, in the order of forEachTensor, so that they add up to `total`.
/// Publishers spend their extra bits outside the routed experts first, and save on those experts.
void spreadOver(const Model& model, Bytes total, std::vector<Bytes>& sizes);

} // namespace rigfit
