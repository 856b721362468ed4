#pragma once

#include <optional>
#include <string_view>

namespace rigfit::llamacpp {

/// Whether a regular expression of -ot matches somewhere in a tensor's name, which has at most 63 characters. Nothing
/// if it has more than characters, classes, repeats of those, anchors and optional groups of alternatives. It takes
/// time in proportion to the pattern, where std::regex can take years or overflow the stack.
std::optional<bool> findsPattern(std::string_view pattern, std::string_view name);

} // namespace rigfit::llamacpp
