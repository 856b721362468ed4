#pragma once

#include <string>
#include <vector>

namespace rigfit {

/// The names of all shards of the split file that `name` is one of, in order; only `name` if it is no shard.
std::vector<std::string> shardNames(const std::string& name);

} // namespace rigfit
