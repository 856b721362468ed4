#pragma once

#include "core/base/problem.h"

#include <bit>
#include <cstring>
#include <string_view>
#include <utility>

namespace rigfit {

/// Reads little-endian values from the start of a file, and throws HeaderTruncated rather than pass its end.
class ByteReader {
public:
    explicit ByteReader(std::string_view data) : m_data(data) {}

    Count position() const { return static_cast<Count>(m_position); }

    std::string_view bytes(Count count)
    {
        if (static_cast<std::size_t>(count) > m_data.size() - m_position)
            throwTruncated();
        const std::string_view taken(m_data.data() + m_position, count);
        m_position += count;
        return taken;
    }

    std::uint64_t unsignedInteger(Count width)
    {
        std::uint64_t value = 0;
        static_assert(std::endian::native == std::endian::little);
        std::memcpy(&value, bytes(width).data(), std::min<std::size_t>(width, sizeof value));
        return value;
    }

    /// A 64-bit length or count. One above `most` means that the header is damaged at `where`.
    Count length(Count most, std::string_view where)
    {
        const std::uint64_t value = unsignedInteger(8);
        if (std::cmp_greater(value, most))
            throwDamaged(where);
        return static_cast<Count>(value);
    }

    /// Passes so many strings, each of which is its length and then its bytes.
    void skipStrings(Count count, Count longest, std::string_view where)
    {
        ByteReader own = *this; // which stays in registers
        for (; count > 0; --count) {
            own.fetchAhead();
            own.bytes(own.length(longest, where));
        }
        *this = own;
    }

private:
    /// Each length tells where the next one is, so the processor would otherwise wait for memory at every page.
    void fetchAhead() const
    {
#ifdef __GNUC__
        constexpr std::size_t ahead = 2048;
        __builtin_prefetch(m_data.data() + std::min(m_position + ahead, m_data.size()));
#endif
    }

    // Kept out of line: a vocabulary calls the readers above half a million times.
    [[noreturn]] static void throwTruncated() { throw Error(Fault::HeaderTruncated); }
    [[noreturn]] static void throwDamaged(std::string_view where)
    {
        throw Error(Fault::HeaderDamaged, {std::string(where)});
    }

    std::string_view m_data;
    std::size_t m_position = 0;
};

} // namespace rigfit
