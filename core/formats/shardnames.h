#pragma once

#include <string>
#include <vector>

namespace rigfit {

/// A file's name without its extension, less the "-00001-of-00003" at the end of a shard's.
std::string_view withoutShardNumbers(std::string_view stem);

/// The names of all shards of the split file that `name` is one of, in order; only `name` if it is no shard.
std::vector<std::string> shardNames(const std::string& name);

} // namespace rigfit
