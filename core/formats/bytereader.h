#pragma once

#include "core/base/problem.h"

#include <string_view>

namespace rigfit {

/// Reads little-endian values from the start of a file, and throws HeaderTruncated rather than pass its end.
class ByteReader {
public:
    explicit ByteReader(std::string_view data) : m_data(data) {}

    Count position() const { return static_cast<Count>(m_position); }

    std::string_view bytes(Count count)
    {
        if (static_cast<std::size_t>(count) > m_data.size() - m_position)
            throw Error(Fault::HeaderTruncated);
        const std::string_view taken = m_data.substr(m_position, count);
        m_position += count;
        return taken;
    }

    std::uint64_t unsignedInteger(Count width)
    {
        std::uint64_t value = 0;
        int shift = 0;
        for (const char byte : bytes(width)) {
            value |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
            shift += 8;
        }
        return value;
    }

    /// A 64-bit length or count. One above `most` means that the header is damaged at `where`.
    Count length(Count most, std::string_view where)
    {
        const std::uint64_t value = unsignedInteger(8);
        if (value > static_cast<std::uint64_t>(most))
            throw Error(Fault::HeaderDamaged, {std::string(where)});
        return static_cast<Count>(value);
    }

private:
    std::string_view m_data;
    std::size_t m_position = 0;
};

} // namespace rigfit
