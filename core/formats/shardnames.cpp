#include "core/formats/shardnames.h"

#include "core/base/limits.h"
#include "core/base/problem.h"
#include "core/base/text.h"

namespace rigfit {

std::vector<std::string> shardNames(const std::string& name)
{
    // NAME-00001-of-00003.EXTENSION, with anything that a browser adds before the extension
    constexpr std::size_t digits = 5;
    const std::size_t of = name.rfind("-of-");
    if (of == std::string::npos || of <= digits || name[of - digits - 1] != '-')
        return {name};
    const double number = parseNumber(name.substr(of - digits, digits)).value_or(0);
    const double shards = parseNumber(name.substr(of + 4, digits)).value_or(0);
    if (number < 1 || number > shards)
        return {name};
    inRange("split.count", shards, 1.0, real(limits::shards));

    std::vector<std::string> names;
    for (int shard = 1; shard <= shards; ++shard) {
        const std::string padded = std::to_string(100'000 + shard).substr(1);
        names.push_back(std::string(name).replace(of - digits, digits, padded));
    }
    return names;
}

} // namespace rigfit
