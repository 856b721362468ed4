#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rigfit {

/// A name in the one spelling that is compared: lower case, half width, with Chinese names and other synonyms
/// replaced, and a space for each separator. Only the point inside a number and an opening bracket are kept.
std::string foldedName(std::string_view name);

/// The words of a folded name: `qwen3 30b a3b` has qwen, 3, 30b and a3b, and `16 gb` is one word.
std::vector<std::string> nameWords(std::string_view folded);

/// A folded name without its spaces, but for those between two digits.
std::string joinedName(std::string_view folded);

/// For a filter, whose results are all shown: whether the name holds each of the words, whole or not.
bool holdsWords(std::string_view name, std::span<const std::string> words);

constexpr bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

} // namespace rigfit
