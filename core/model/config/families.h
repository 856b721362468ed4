#pragma once

#include "core/model/config/layerbuilder.h"

namespace rigfit::config {

/// How to read the configs of one family. Adding a family is adding one of these.
struct Family {
    std::vector<std::string_view> modelTypes;
    std::string_view architecture; ///< llama.cpp's name for it
    /// What transformers' class gives a key that the file leaves out, as a JSON object.
    std::string_view defaults;
    void (*buildLayer)(LayerBuilder&);
    /// Adds what the family has beyond its layers, the token table, the last norm and the output matrix.
    void (*complete)(const Fields& config, Model&) = nullptr;
};

std::vector<Family> denseFamilies();
std::vector<Family> gemmaFamilies();
std::vector<Family> expertFamilies();
std::vector<Family> hybridFamilies();

/// The plain estimate for a decoder of no known family.
void buildUnfamiliarLayer(LayerBuilder& layer);

} // namespace rigfit::config
