#pragma once

#include "core/base/fields.h"
#include "core/model/model.h"

namespace rigfit {

/// How many parameters a checkpoint says that it has.
struct ParameterCount {
    Count parameters = 0;
    bool hasTowers = true; ///< whether it counts those too

    /// Whether the model, as its config was read, could be that checkpoint.
    bool agreesWith(const Model& model) const;
};

/// The count under `key` of the `object`, as a safetensors index and the Hub give it. Nothing if it is not there, or 0.
std::optional<ParameterCount> parametersSaid(const Fields& fields, const char* object, const char* key);

} // namespace rigfit
