#pragma once

#include "core/base/units.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rigfit {

inline bool contains(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

std::string_view trimmed(std::string_view text);
constexpr char lowerCased(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}
std::string lowerCased(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);

/// Whether `name` is in a list with spaces between its names, where a * at either end, or both, of one stands for
/// anything.
bool isListed(std::string_view name, std::string_view list);

/// What follows the first `marker`, if there is one.
std::optional<std::string_view> after(std::string_view text, std::string_view marker);

/// The number that the text starts with, and the rest, trimmed. Never depends on the locale.
struct LeadingNumber {
    double value;
    std::string_view rest;
};
std::optional<LeadingNumber> leadingNumber(std::string_view text);

/// Takes the digits off the start of the text. Nothing if there are none, or too many.
std::optional<Count> takeDigits(std::string_view& text);

std::optional<double> parseNumber(std::string_view text);
/// `32768` or `32K`, where K is 1024 and M is 1024 K.
std::optional<double> parseTokens(std::string_view text);
/// `8030261248` or `8B`, where M, B and T are decimal.
std::optional<double> parseParameters(std::string_view text);
/// `0`, `512MiB` or `1.2GB`, in bytes. Any other bare number is ambiguous, and gives nothing.
std::optional<double> parseSize(std::string_view text);

/// The shortest text that reads back as the same number.
std::string plainNumber(double value);
std::string joinedNumbers(const std::vector<double>& values, char separator);

} // namespace rigfit
