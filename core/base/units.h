#pragma once

#include <cmath>
#include <compare>
#include <cstdint>
#include <limits>

namespace rigfit {

/// A number of things that has no unit of its own: parameters, heads, elements, layers.
using Count = std::int64_t;

[[noreturn]] void throwOverflow();

/// Both factors are at least 0. The limit is half of what a Count holds, so a double's rounding cannot hide an
/// overflow.
constexpr Count checkedProduct(Count a, Count b)
{
    if (static_cast<double>(a) * static_cast<double>(b) >= 0x1p62)
        throwOverflow();
    return a * b;
}

constexpr Count checkedSum(Count a, Count b)
{
    const auto sum = static_cast<Count>(static_cast<std::uint64_t>(a) + static_cast<std::uint64_t>(b));
    if (((a ^ sum) & (b ^ sum)) < 0) // it has the sign of neither
        throwOverflow();
    return sum;
}

constexpr Count divideRoundingUp(Count value, Count divisor)
{
    return value / divisor + (value % divisor == 0 ? 0 : 1);
}

constexpr Count roundUp(Count value, Count step)
{
    return checkedProduct(divideRoundingUp(value, step), step);
}

/// A 64-bit amount that cannot be mixed with another unit and cannot overflow silently.
template <typename Unit>
class Quantity {
public:
    constexpr Quantity() = default;
    constexpr explicit Quantity(Count count) : m_count(count) {}

    static Quantity nearest(double amount)
    {
        if (std::isnan(amount) || std::abs(amount) >= 0x1p62)
            throwOverflow();
        return Quantity(std::llround(amount));
    }

    constexpr Count count() const { return m_count; }
    constexpr double real() const { return static_cast<double>(m_count); }
    constexpr bool isZero() const { return m_count == 0; }
    Quantity scaled(double factor) const { return nearest(real() * factor); }

    constexpr Quantity operator+(Quantity other) const { return Quantity(checkedSum(m_count, other.m_count)); }
    constexpr Quantity operator-(Quantity other) const { return Quantity(checkedSum(m_count, -other.m_count)); }
    constexpr Quantity operator*(Count factor) const { return Quantity(checkedProduct(m_count, factor)); }
    constexpr Quantity operator/(Count divisor) const { return Quantity(m_count / divisor); }
    constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
    constexpr auto operator<=>(const Quantity&) const = default;

private:
    Count m_count = 0;
};

using Bytes = Quantity<struct ByteUnit>;
using Tokens = Quantity<struct TokenUnit>;

constexpr Bytes mebibytes(Count count)
{
    return Bytes(count) * (Count{1} << 20);
}

constexpr Bytes gibibytes(Count count)
{
    return mebibytes(count) * 1024;
}

constexpr Bytes gigabytes(Count count)
{
    return Bytes(count) * 1'000'000'000;
}

constexpr double real(Count count)
{
    return static_cast<double>(count);
}

inline Bytes bytesAtWidth(Count weights, double bitsPerWeight)
{
    return Bytes::nearest(real(weights) * bitsPerWeight / 8);
}

} // namespace rigfit
