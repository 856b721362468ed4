#pragma once

#include "core/base/fields.h"
#include "core/model/modelfacts.h"

namespace rigfit {

/// As an entry's `facts` and the command line's JSON hold them (docs/formats.md). What is unknown has no key.
Json factsToJson(const ModelFacts& facts);
ModelFacts factsFromJson(const Fields& fields);

} // namespace rigfit
