#pragma once

#include "core/base/problem.h"

#include <array>
#include <span>
#include <string_view>

namespace rigfit {

/// Names match whatever their case, and a space matches a hyphen.
std::string nameKey(std::string_view name);
/// Whether they have the same key.
bool isSameName(std::string_view one, std::string_view other);

/// Throws UnknownName with the few known names that are nearest to the one given.
[[noreturn]] void throwUnknownName(const Detail& option, std::string_view name, const std::vector<std::string>& known);

/// Throws UnknownName if it is none of them.
std::size_t placeOfName(std::string_view option, std::string_view name, std::span<const std::string_view> spellings);

/// The spellings of an enumeration whose values count from 0.
template <typename Enum, std::size_t Size>
struct Names {
    std::array<std::string_view, Size> spellings;

    std::string operator[](Enum value) const { return std::string(spellings.at(static_cast<std::size_t>(value))); }

    Enum parse(std::string_view option, std::string_view name) const
    {
        return static_cast<Enum>(placeOfName(option, name, spellings));
    }

    std::vector<Enum> values() const
    {
        std::vector<Enum> all(Size);
        for (std::size_t index = 0; index < Size; ++index)
            all[index] = static_cast<Enum>(index);
        return all;
    }
};

} // namespace rigfit
