#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <fast_float/fast_float.h>

namespace rigfit {
namespace {

struct Suffix {
    std::string_view text;
    double factor;
};

std::optional<double> withSuffix(std::string_view text, std::initializer_list<Suffix> suffixes)
{
    const auto number = leadingNumber(text);
    if (!number)
        return std::nullopt;
    const std::string given = lowerCased(number->rest);
    for (const Suffix& suffix : suffixes) {
        if (suffix.text == given)
            return number->value * suffix.factor;
    }
    return std::nullopt;
}

bool fitsListEntry(std::string_view name, std::string_view entry)
{
    if (entry.size() > 2 && entry.starts_with('*') && entry.ends_with('*'))
        return contains(name, entry.substr(1, entry.size() - 2));
    if (entry.ends_with('*'))
        return name.starts_with(entry.substr(0, entry.size() - 1));
    return entry.starts_with('*') ? name.ends_with(entry.substr(1)) : !entry.empty() && name == entry;
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    const auto isBlank = [](char letter) {
        return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
    };
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string lowerCased(std::string_view text)
{
    std::string lower(text);
    std::ranges::transform(text, lower.begin(), [](char letter) { return lowerCased(letter); });
    return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    parts.reserve(std::ranges::count(text, separator) + 1);
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::optional<std::string_view> after(std::string_view text, std::string_view marker)
{
    const auto at = text.find(marker);
    if (at == std::string_view::npos)
        return std::nullopt;
    return text.substr(at + marker.size());
}

std::optional<LeadingNumber> leadingNumber(std::string_view text)
{
    text = trimmed(text);
    double value = 0;
    // Apple's standard library has no from_chars for a double.
    const auto [end, status] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    if (status != std::errc() || !std::isfinite(value))
        return std::nullopt;
    return LeadingNumber{value, trimmed(text.substr(end - text.data()))};
}

std::optional<Count> takeDigits(std::string_view& text)
{
    Count value = 0;
    const auto [end, status] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (status != std::errc() || value < 0)
        return std::nullopt;
    text.remove_prefix(end - text.data());
    return value;
}

std::optional<double> parseNumber(std::string_view text)
{
    const auto number = leadingNumber(text);
    return number && number->rest.empty() ? std::optional(number->value) : std::nullopt;
}

std::optional<double> parseTokens(std::string_view text)
{
    return withSuffix(text, {{"", 1}, {"k", 0x1p10}, {"m", 0x1p20}});
}

std::optional<double> parseParameters(std::string_view text)
{
    return withSuffix(text, {{"", 1}, {"m", 1e6}, {"b", 1e9}, {"t", 1e12}});
}

std::optional<double> parseSize(std::string_view text)
{
    if (parseNumber(text) == 0.0)
        return 0;
    return withSuffix(text, {{"b", 1},
                             {"kib", 0x1p10},
                             {"mib", 0x1p20},
                             {"gib", 0x1p30},
                             {"tib", 0x1p40},
                             {"kb", 1e3},
                             {"mb", 1e6},
                             {"gb", 1e9},
                             {"tb", 1e12}});
}

std::string plainNumber(double value)
{
    std::array<char, 400> digits{};
    const auto result = std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::fixed);
    return {digits.data(), result.ptr};
}

std::string joinedNumbers(const std::vector<double>& values, char separator)
{
    std::string text;
    for (const double value : values)
        text += (text.empty() ? "" : std::string(1, separator)) + plainNumber(value);
    return text;
}

bool isListed(std::string_view name, std::string_view list)
{
    while (!list.empty()) {
        const std::size_t end = std::min(list.find(' '), list.size());
        if (fitsListEntry(name, list.substr(0, end)))
            return true;
        list.remove_prefix(std::min(end + 1, list.size()));
    }
    return false;
}

} // namespace rigfit
