#pragma once

#include "core/formats/family.h"
#include "core/formats/layerbuilder.h"

namespace rigfit::config {

std::vector<Family> denseFamilies();
std::vector<Family> llamaLikeFamilies();
std::vector<Family> windowedFamilies();
std::vector<Family> routedFamilies();
std::vector<Family> gemmaFamilies();
std::vector<Family> expertFamilies();
std::vector<Family> hybridFamilies();
std::vector<Family> latentFamilies();
std::vector<Family> sparseFamilies();

/// Mixtral has experts, but belongs to the family "llama".
void buildMixtralLayer(LayerBuilder& layer);

} // namespace rigfit::config
