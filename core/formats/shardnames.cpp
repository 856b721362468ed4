#include "core/formats/shardnames.h"

#include "core/base/limits.h"
#include "core/base/problem.h"
#include "core/base/text.h"

namespace rigfit {
namespace {

constexpr std::size_t digits = 5;
constexpr std::string_view between = "-of-";

struct Numbering {
    std::size_t start; ///< of the shard's own number
    double shards;
};

/// NAME-00001-of-00003.EXTENSION, with anything that a browser adds before the extension.
std::optional<Numbering> numberingOf(std::string_view name)
{
    const std::size_t of = name.rfind(between);
    if (of == std::string_view::npos || of <= digits || name[of - digits - 1] != '-')
        return std::nullopt;
    const double number = parseNumber(name.substr(of - digits, digits)).value_or(0);
    const double shards = parseNumber(name.substr(of + between.size(), digits)).value_or(0);
    return number < 1 || number > shards ? std::nullopt : std::optional(Numbering{of - digits, shards});
}

} // namespace

std::string_view withoutShardNumbers(std::string_view stem)
{
    const auto numbering = numberingOf(stem);
    const bool endsIt = numbering && numbering->start + 2 * digits + between.size() == stem.size();
    return endsIt ? stem.substr(0, numbering->start - 1) : stem;
}

std::vector<std::string> shardNames(const std::string& name)
{
    const auto numbering = numberingOf(name);
    if (!numbering)
        return {name};
    const auto [start, shards] = *numbering;
    inRange("split.count", shards, 1.0, real(limits::shards));

    std::vector<std::string> names;
    for (int shard = 1; shard <= shards; ++shard) {
        const std::string padded = std::to_string(100'000 + shard).substr(1);
        names.push_back(std::string(name).replace(start, digits, padded));
    }
    return names;
}

} // namespace rigfit
