#pragma once

#include "core/model/modelfacts.h"

#include <vector>

namespace rigfit {

enum class Recency : std::uint8_t { Current, Earlier, Undated };

/// What a list shows of a model of the catalogue.
struct ModelEntry {
    std::string id;
    std::string name;
    std::string group;
    std::string location; ///< its chat repository on the Hub, if it has one
    std::string copyOf;   ///< the id of the model that it is a pre-quantized copy of
    ModelFacts facts;
    Recency recency = Recency::Undated;
};

/// Sets each entry's recency, and sorts by it. A series, such as Gemma 4, is as new as its newest model, and current
/// if that is within a year of the newest of all: today's date plays no part. Within each recency a group stays
/// together. Newer groups and series come first, and a series goes by name, with its numbers in order.
void putCurrentFirst(std::vector<ModelEntry>& entries);

} // namespace rigfit
