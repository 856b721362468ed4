#pragma once

#include "core/base/json.h"

namespace rigfit::config {

/// Mistral's params.json under the keys of a config.json. Keys that it does not know stay as they are, and so does
/// any other document.
Json withUsualKeys(Json json);

} // namespace rigfit::config
