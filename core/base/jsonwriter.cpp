#include "core/base/jsonwriter.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <charconv>

namespace rigfit {
namespace {

bool standsForItself(char letter)
{
    return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
}

using Digits = std::array<char, 32>; ///< a double's shortest form has at most 24

std::string_view printed(Digits& digits, auto number, auto... format)
{
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number, format...).ptr};
}

} // namespace

JsonWriter& JsonWriter::key(std::string_view name)
{
    startValue();
    m_text += '"';
    m_text += name;
    m_text += "\": ";
    m_followsKey = true;
    return *this;
}

void JsonWriter::value(std::string_view text)
{
    if (!std::ranges::all_of(text, [](char letter) { return standsForItself(letter); })) {
        literal(printJson(text));
        return;
    }
    startValue();
    m_text += '"';
    m_text += text;
    m_text += '"';
}

void JsonWriter::value(double number)
{
    Digits digits{};
    const double size = std::abs(number);
    const auto format =
        size == 0 || (size >= 1e-4 && size < 1e15) ? std::chars_format::fixed : std::chars_format::scientific;
    const std::string_view text = std::isfinite(number) ? printed(digits, number, format) : "null";
    literal(text);
    if (std::ranges::all_of(text, [](char letter) { return letter == '-' || (letter >= '0' && letter <= '9'); }))
        m_text += ".0"; // or readers would take it for a whole number
}

void JsonWriter::members(const Json& object)
{
    for (auto member = object.begin(); object.is_object() && member != object.end(); ++member) {
        value(member.key());
        m_text += ": ";
        m_followsKey = true;
        tree(member.value());
    }
}

void JsonWriter::tree(const Json& json)
{
    if (json.is_object())
        object([&] { members(json); });
    else if (json.is_array())
        list([&] {
            for (const Json& item : json)
                tree(item);
        });
    else if (json.is_string())
        value(json.get_ref<const std::string&>());
    else if (json.is_number_float())
        value(json.get<double>());
    else if (json.is_number())
        whole(json.get<Count>());
    else if (json.is_boolean())
        value(json.get<bool>());
    else
        literal("null");
}

void JsonWriter::whole(Count number)
{
    Digits digits{};
    literal(printed(digits, number));
}

void JsonWriter::literal(std::string_view text)
{
    startValue();
    m_text += text;
}

void JsonWriter::open(char bracket)
{
    literal({&bracket, 1});
    ++m_depth;
    m_followsValue = false;
}

void JsonWriter::close(char bracket)
{
    --m_depth;
    if (m_followsValue)
        startLine();
    m_text += bracket;
    m_followsValue = true;
}

void JsonWriter::startValue()
{
    if (!m_followsKey) {
        if (m_followsValue)
            m_text += ',';
        startLine();
    }
    m_followsKey = false;
    m_followsValue = true;
}

void JsonWriter::startLine()
{
    m_text += '\n';
    m_text.append(2 * m_depth, ' ');
}

} // namespace rigfit
