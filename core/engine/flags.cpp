#include "core/engine/flags.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>
#include <utility>

namespace rigfit {

namespace {

bool isFlagWord(std::string_view word)
{
    return word.size() > 1 && word.front() == '-' && !leadingNumber(word);
}

/// $NAME, $(command), %NAME% or !NAME!
bool needsExpansion(std::string_view text)
{
    return text.find_first_of("$%!`") != std::string_view::npos;
}

/// Forums turn -- into one long dash, so the dashes are not counted. The programs take _ for -.
std::string flagNameOf(std::string_view spelling)
{
    std::string name(spelling.substr(std::min(spelling.find_first_not_of('-'), spelling.size())));
    std::ranges::replace(name, '_', '-');
    return name;
}

} // namespace

Flags::Flags(const Command& command, const FlagKinds& kinds)
{
    const auto stateOf = [](bool isHarmless) { return isHarmless ? State::Read : State::Unread; };
    for (const auto& [name, value] : command.environment)
        m_flags.push_back({name, name, value, stateOf(!isListed(name, kinds.variables))});
    for (std::string_view line : command.modelfile) {
        line = trimmed(line.starts_with("PARAMETER ") ? line.substr(line.find(' ')) : line);
        const std::string_view key = line.substr(0, line.find_first_of(" \t"));
        const std::string name = flagNameOf(key);
        m_flags.push_back({std::string(key), name, std::string(trimmed(line.substr(key.size()))),
                           stateOf(isListed(name, kinds.harmless))});
    }
    if (!command.words.empty())
        addWords(std::span(command.words).subspan(1), kinds);
}

void Flags::addWords(std::span<const std::string> words, const FlagKinds& kinds)
{
    bool awaitsValue = false;
    for (const std::string& word : words) {
        if (isFlagWord(word)) {
            const std::string spelling = word.substr(0, word.find('='));
            const std::string name = flagNameOf(spelling);
            m_flags.push_back({spelling, name, std::string(after(word, "=").value_or("")),
                               name.empty() || isListed(name, kinds.harmless) ? State::Read : State::Unread});
            awaitsValue = spelling == word && !name.empty() && !isListed(name, kinds.switches);
        } else if (std::exchange(awaitsValue, false)) {
            m_flags.back().value = word;
        } else {
            m_arguments.push_back(word);
            if (word.starts_with('$') || word.starts_with('%')) // it may stand for any flags
                m_flags.push_back({.spelling = word});
        }
    }
}

const Flags::Flag* Flags::last(std::string_view names) const
{
    for (const Flag& flag : std::views::reverse(m_flags)) {
        if (isListed(flag.name, names))
            return &flag;
    }
    return nullptr;
}

std::vector<std::string> Flags::texts(std::string_view names)
{
    std::vector<std::string> values;
    for (Flag& flag : m_flags) {
        if (!isListed(flag.name, names))
            continue;
        flag.state = std::max(flag.state, State::Read);
        values.push_back(flag.value);
    }
    return values;
}

std::optional<std::string> Flags::text(std::string_view names)
{
    const std::vector<std::string> values = texts(names);
    return values.empty() ? std::nullopt : std::optional(values.back());
}

std::optional<std::string> Flags::literal(std::string_view names)
{
    auto value = text(names);
    if (!value || !needsExpansion(*value))
        return value;
    decline(names);
    return std::nullopt;
}

double Flags::numberIn(std::string_view names, std::string_view text, double least, double most, Parse parse) const
{
    const std::string option = spelling(names);
    const auto value = parse(text);
    if (!value)
        throw Error(Fault::NotANumber, {option, std::string(text), plainNumber(std::clamp(8.0, least, most))});
    return inRange(option.c_str(), *value, least, most);
}

std::optional<double> Flags::number(std::string_view names, double least, double most, Parse parse)
{
    const auto value = literal(names);
    return value ? std::optional(numberIn(names, *value, least, most, parse)) : std::nullopt;
}

std::optional<Count> Flags::count(std::string_view names, Count least, Count most, Parse parse)
{
    const auto value = number(names, real(least), real(most), parse);
    return value ? std::optional(static_cast<Count>(*value)) : std::nullopt;
}

std::vector<double> Flags::numbers(std::string_view names, double most)
{
    std::string list = literal(names).value_or("");
    std::ranges::replace(list, '/', ',');
    std::vector<double> values;
    for (const std::string_view item : split(list, ',')) {
        if (!trimmed(item).empty())
            values.push_back(numberIn(names, item, 0, most, parseNumber));
    }
    return values;
}

std::optional<bool> Flags::isOn(std::string_view names, std::string_view opposites)
{
    const std::string all = std::string(names) + ' ' + std::string(opposites);
    const std::string value = lowerCased(literal(all).value_or("auto"));
    const bool isYes = value.empty() || isListed(value, "1 on true enabled yes");
    if (isYes || isListed(value, "0 off false disabled no"))
        return isYes == isListed(last(all)->name, names);
    if (!isListed(value, "auto -1"))
        decline(all);
    return std::nullopt;
}

std::string Flags::spelling(std::string_view names) const
{
    const Flag* flag = last(names);
    return flag ? flag->spelling : std::string();
}

void Flags::decline(std::string_view names)
{
    for (Flag& flag : m_flags) {
        if (isListed(flag.name, names))
            flag.state = State::Declined;
    }
}

void Flags::acceptOnly(std::string_view names, std::string_view values)
{
    if (const auto value = text(names); value && !isListed(*value, values))
        decline(names);
}

std::vector<Note> Flags::notes() const
{
    std::vector<Note> notes = m_notes;
    std::set<std::string> named;
    for (const Flag& flag : m_flags) {
        // The value of an unknown flag may be a secret.
        const bool showsValue = flag.state == State::Declined && !flag.value.empty();
        const std::string shown = showsValue ? flag.spelling + ' ' + flag.value : flag.spelling;
        if (flag.state != State::Read && named.insert(shown).second)
            notes.push_back({Caveat::FlagNotUnderstood, {shown}});
    }
    return notes;
}

} // namespace rigfit
