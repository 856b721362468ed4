#include "core/base/namematcher.h"

#include "core/base/names.h"
#include "core/base/namewords.h"
#include "core/base/text.h"

#include <algorithm>
#include <ranges>

namespace rigfit {
namespace {

using Weight = NameMatcher::Weight;
using Spelling = std::vector<NameMatcher::Word>;

/// The number of a word such as 16gb or 40core, which may be typed alone. Empty for any other word.
std::string_view amountIn(std::string_view word)
{
    const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
    const std::string_view unit = word.substr(digits);
    return word.substr(0, unit == "gb" || unit == "core" || (unit == "c" && digits <= 2) ? digits : 0);
}

/// What tells variants apart is a memory size, a socket, a model's active size or its revision.
Weight weightOf(std::string_view word, std::string_view previous)
{
    const bool isActiveSize =
        word.size() > 2 && word.front() == 'a' && isDigit(word[1]) && word.back() == 'b' && !word.ends_with("gb");
    if (!amountIn(word).empty() || isActiveSize || word == "pcie" || word == "sxm" || word == "nvl" ||
        previous == "sxm" || word.starts_with("v0."))
        return Weight::Variant;
    return word.find_first_not_of("0123456789.") == std::string_view::npos ? Weight::Number : Weight::Telling;
}

/// What follows `word` at the start of `typed`. The point of a version may be typed as a separator: Llama-3_3.
std::optional<std::string_view> afterWord(std::string_view typed, std::string_view word)
{
    const auto isSame = [](char given, char own) { return given == own || (given == ' ' && own == '.'); };
    if (word.empty() || !std::ranges::equal(typed.substr(0, word.size()), word, isSame))
        return std::nullopt;
    const std::string_view rest = typed.substr(word.size());
    if (isDigit(word.back()) && !rest.empty() && (isDigit(rest.front()) || rest.front() == '.'))
        return std::nullopt;
    return trimmed(rest);
}

/// The weightiest word that is left once the words have spelt `typed`; nothing if they cannot. Longer words are tried
/// first, so that "macbook pro m4" does not ask for an M4 Pro.
std::optional<Weight> leftOut(std::string_view typed, const Spelling& words, std::vector<bool>& used, int& stepsLeft)
{
    if (typed.empty()) {
        Weight most = Weight::None;
        for (std::size_t place = 0; place < words.size(); ++place)
            most = used[place] ? most : std::max(most, words[place].weight);
        return most;
    }
    std::vector<std::pair<std::string_view, std::size_t>> steps;
    for (std::size_t place = 0; place < words.size(); ++place) {
        auto rest = afterWord(typed, words[place].text);
        rest = rest ? rest : afterWord(typed, amountIn(words[place].text));
        if (rest && !used[place])
            steps.emplace_back(*rest, place);
    }
    std::ranges::stable_sort(steps, {}, [](const auto& step) { return step.first.size(); });
    for (const auto& [rest, place] : steps) {
        used[place] = true;
        if (const auto left = --stepsLeft > 0 ? leftOut(rest, words, used, stepsLeft) : std::nullopt)
            return left;
        used[place] = false;
    }
    return std::nullopt;
}

std::optional<Weight> leastLeftOut(std::string_view typed, std::span<const Spelling> spellings)
{
    std::optional<Weight> least;
    for (const Spelling& words : spellings) {
        std::vector<bool> used(words.size());
        int stepsLeft = 1000; // a name that repeats one word could otherwise take every order of them
        if (const auto left = leftOut(typed, words, used, stepsLeft))
            least = std::min(*left, least.value_or(*left));
    }
    return least;
}

/// Whether each typed word starts at one of a name's words, as while the name is still being typed.
bool isBegun(std::span<const std::string> typed, std::span<const Spelling> spellings)
{
    return std::ranges::any_of(spellings, [&](const Spelling& words) {
        return std::ranges::all_of(typed, [&](const std::string& begun) {
            std::string onwards;
            return std::ranges::any_of(std::views::reverse(words), [&](const NameMatcher::Word& word) {
                return onwards.insert(0, word.text).starts_with(begun);
            });
        });
    });
}

} // namespace

NameMatcher::NameMatcher(std::span<const Naming> things)
{
    for (const Naming& thing : things)
        add(thing);
}

NameMatcher::NameMatcher(std::span<const std::string> names)
{
    for (const std::string& name : names)
        add({.names = {name}});
}

void NameMatcher::add(const Naming& thing)
{
    m_listed.push_back(thing.names.front());
    Spelling hints;
    hints.reserve(thing.hints.size());
    for (const std::string& hint : thing.hints)
        hints.push_back({joinedName(foldedName(hint)), Weight::None});
    std::vector<Spelling>& spellings = m_spellings.emplace_back();
    for (const std::string& name : thing.names) {
        const std::string folded = foldedName(name);
        const std::size_t beforeBrackets = nameWords(folded.substr(0, folded.find('('))).size();
        Spelling& words = spellings.emplace_back();
        for (const std::string& word : nameWords(folded)) {
            Weight weight = Weight::Variant;
            if (std::ranges::count(thing.spare, word) > 0)
                weight = Weight::None;
            else if (words.size() < beforeBrackets)
                weight = weightOf(word, words.empty() ? std::string_view() : words.back().text);
            words.push_back({word, weight});
        }
        words.insert(words.end(), hints.begin(), hints.end());
    }
}

NameMatch NameMatcher::match(std::string_view text) const
{
    constexpr std::size_t longestName = 400;
    const std::string folded = text.size() > longestName ? std::string() : foldedName(text);
    const std::string typed = joinedName(folded);
    if (typed.empty())
        return {};
    const std::vector<std::string> typedWords = nameWords(folded);
    std::vector<std::pair<Weight, std::size_t>> spelt;
    std::vector<std::size_t> begun;
    for (std::size_t place = 0; place < m_spellings.size(); ++place) {
        if (const auto left = leastLeftOut(typed, m_spellings[place]))
            spelt.emplace_back(*left, place);
        else if (isBegun(typedWords, m_spellings[place]))
            begun.push_back(place);
    }
    std::ranges::sort(spelt);

    NameMatch found;
    const Weight least = spelt.empty() ? Weight::Telling : spelt.front().first;
    for (const auto& [left, place] : spelt) {
        if (left == least || least > Weight::Variant)
            found.choices.push_back(place);
        found.related.push_back(place);
    }
    found.related.insert(found.related.end(), begun.begin(), begun.end());
    // "llama 405b" can do without its version. "RX 6700" cannot do without XT, though no other 6700 is known.
    const bool lacksOnlyVersion = least == Weight::Number && std::ranges::any_of(typed, isDigit);
    found.isSure = found.choices.size() == 1 && (least <= Weight::Variant || lacksOnlyVersion);
    return found;
}

std::size_t NameMatcher::choose(const Detail& option, std::string_view text) const
{
    const NameMatch found = match(text);
    if (found.isSure)
        return found.choices.front();
    if (found.choices.empty())
        throwUnknownName(option, text, m_listed);
    std::vector<std::string> choices(found.choices.size());
    std::ranges::transform(found.choices, choices.begin(), [&](std::size_t place) { return m_listed[place]; });
    throwAmbiguousName(option, text, choices);
}

void throwAmbiguousName(const Detail& option, std::string_view name, std::span<const std::string> choices)
{
    constexpr std::size_t mostListed = 40;
    std::string list;
    for (const std::string& choice : choices.first(std::min(choices.size(), mostListed)))
        list += (list.empty() ? "" : ", ") + choice;
    throw Error(Fault::AmbiguousName, {option, std::string(name), choices.size() > mostListed ? list + ", …" : list});
}

} // namespace rigfit
