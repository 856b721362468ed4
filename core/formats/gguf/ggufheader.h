#pragma once

#include "core/model/tensor.h"

#include <map>
#include <string_view>
#include <variant>
#include <vector>

namespace rigfit {

struct GgufTensor {
    std::string name;
    Shape shape;
    std::uint32_t type;
    Count offset;
    Bytes size;
};

struct GgufHeader {
    using Entry = std::variant<double, std::string, std::vector<double>>;

    /// Without the vocabulary and other long lists, which size nothing.
    std::map<std::string, Entry> metadata;
    std::vector<GgufTensor> tensors;
    bool hasUnknownTypes = false;
};

/// Nothing if the key is missing, or has another type.
template <typename Value>
const Value* entryOf(const GgufHeader& header, const std::string& key)
{
    const auto entry = header.metadata.find(key);
    return entry == header.metadata.end() ? nullptr : std::get_if<Value>(&entry->second);
}

inline bool isGguf(std::string_view start)
{
    return start.starts_with("GGUF");
}

/// `start` is the beginning of a file of `fileSize` bytes. Throws HeaderTruncated when the header goes on beyond it.
GgufHeader readGgufHeader(std::string_view start, Bytes fileSize);

} // namespace rigfit
