#include "core/base/json.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace rigfit {
namespace {

std::size_t endOfString(std::string_view text, std::size_t quote)
{
    std::size_t at = quote + 1;
    while (at < text.size() && text[at] != '"')
        at += text[at] == '\\' ? 2 : 1;
    return std::min(at + 1, text.size());
}

std::size_t lengthOfPythonWord(std::string_view text)
{
    for (const std::string_view word : {"Infinity", "-Infinity", "NaN"}) {
        if (text.starts_with(word))
            return word.size();
    }
    return 0;
}

/// Replaces Python's bare words, and refuses deep nesting before the parser spends memory on it.
std::string strictJson(std::string_view text)
{
    std::string strict;
    strict.reserve(text.size());
    int depth = 0;
    for (std::size_t at = 0; at < text.size();) {
        const char letter = text[at];
        if (letter == '"') {
            const std::size_t end = endOfString(text, at);
            strict += text.substr(at, end - at);
            at = end;
        } else if (const std::size_t length = lengthOfPythonWord(text.substr(at)); length > 0) {
            strict += "null";
            at += length;
        } else {
            if ((letter == '[' || letter == '{') && ++depth > limits::jsonDepth)
                throw Error(Fault::JsonTooDeep, {Count{limits::jsonDepth}});
            if (letter == ']' || letter == '}')
                --depth;
            strict += letter;
            ++at;
        }
    }
    return strict;
}

} // namespace

void refuseOtherFiles(std::string_view text)
{
    text = trimmed(text);
    if (text.empty())
        throw Error(Fault::FileEmpty);
    if (text.starts_with('<'))
        throw Error(Fault::WebPage);
    if (text.starts_with("version https://git-lfs"))
        throw Error(Fault::LfsPointer);
}

Json parseJson(std::string_view text)
{
    refuseOtherFiles(text);
    const std::string strict = strictJson(text);
    const auto lineAt = [&](std::size_t offset) {
        return Count{std::ranges::count(std::string_view(strict).substr(0, offset), '\n') + 1};
    };
    try {
        return Json::parse(strict);
    } catch (const Json::parse_error& error) {
        throw Error(Fault::NotJson, {lineAt(error.byte - 1)});
    } catch (const Json::out_of_range&) {
        throwOverflow();
    }
}

std::string printJson(const Json& json, int indent)
{
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

} // namespace rigfit
