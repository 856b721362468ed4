#include "core/base/names.h"

#include "core/base/text.h"

#include <algorithm>
#include <numeric>

namespace rigfit {
namespace {

/// Edits that turn `typed` into `known`. A swap of neighbours is one, as it is the commonest slip.
std::size_t editDistance(std::string_view typed, std::string_view known)
{
    std::vector<std::size_t> older(known.size() + 1);
    std::vector<std::size_t> previous(known.size() + 1);
    std::vector<std::size_t> row(known.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= typed.size(); ++i) {
        older = previous;
        previous = row;
        row[0] = i;
        for (std::size_t j = 1; j <= known.size(); ++j) {
            const std::size_t change = typed[i - 1] == known[j - 1] ? 0 : 1;
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + change});
            if (i > 1 && j > 1 && typed[i - 1] == known[j - 2] && typed[i - 2] == known[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

char letterOfKey(char letter)
{
    return letter == ' ' ? '-' : lowerCased(letter);
}

} // namespace

std::string nameKey(std::string_view name)
{
    std::string key(trimmed(name));
    std::ranges::transform(key, key.begin(), letterOfKey);
    return key;
}

bool isSameName(std::string_view one, std::string_view other)
{
    return std::ranges::equal(trimmed(one), trimmed(other), {}, letterOfKey, letterOfKey);
}

void throwUnknownName(const Detail& option, std::string_view name, const std::vector<std::string>& known)
{
    constexpr std::size_t suggestions = 4;
    constexpr std::size_t comparedLength = 80;
    const std::string typed = nameKey(name).substr(0, comparedLength);

    std::vector<std::pair<std::size_t, std::string>> ranked;
    for (const std::string& candidate : known) {
        const std::string key = nameKey(candidate);
        ranked.emplace_back(contains(key, typed) ? 0 : editDistance(typed, key), candidate);
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    ranked.resize(std::min(ranked.size(), suggestions));

    std::string nearest;
    for (const auto& entry : ranked)
        nearest += (nearest.empty() ? "" : ", ") + entry.second;
    throw Error(Fault::UnknownName, {option, std::string(name), nearest});
}

std::size_t placeOfName(std::string_view option, std::string_view name, std::span<const std::string_view> spellings)
{
    const auto spelling = std::ranges::find_if(spellings, [&](std::string_view one) { return isSameName(one, name); });
    if (spelling == spellings.end())
        throwUnknownName(std::string(option), name, {spellings.begin(), spellings.end()});
    return spelling - spellings.begin();
}

} // namespace rigfit
