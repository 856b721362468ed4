#pragma once

#include "core/base/problem.h"

#include <nlohmann/json_fwd.hpp>

#include <string_view>

namespace rigfit {

using Json = nlohmann::json;

/// Says what a download is when it is not the file that was meant: nothing, a web page or a Git LFS pointer.
void refuseOtherFiles(std::string_view text);

/// Parses UTF-8 JSON as Python writes it, where bare Infinity and NaN become null.
Json parseJson(std::string_view text);

/// Bytes that are not UTF-8, which a GGUF's names may hold, become U+FFFD.
std::string printJson(const Json& json, int indent = 2);

} // namespace rigfit
