#pragma once

#include "core/base/problem.h"

#include <optional>
#include <span>
#include <string_view>

namespace rigfit {

/// What one thing is called.
struct Naming {
    std::vector<std::string> names; ///< each names it alone; an error lists the first
    std::vector<std::string> hints; ///< true of it, but no name: its maker, or a product that it is in
    std::vector<std::string> spare; ///< words of its names that people leave out: GeForce, RTX, Instruct
};

/// Things are given by their places in the matcher's list.
struct NameMatch {
    std::vector<std::size_t> choices; ///< those that the text names equally well
    bool isSure = false;              ///< there is one choice, and the text leaves out nothing that could matter
    std::vector<std::size_t> related; ///< the choices, then those with longer names or with words only begun
};

/// Finds things by their names as people write them. Case, spacing and the order of words do not matter, but every word
/// typed must be the thing's own, and a number is never part of another number.
class NameMatcher {
public:
    explicit NameMatcher(std::span<const Naming> things);
    /// Things with one name each.
    explicit NameMatcher(std::span<const std::string> names);

    NameMatch match(std::string_view text) const;
    /// Throws AmbiguousName with the choices, or UnknownName, unless the match is sure.
    std::size_t choose(const Detail& option, std::string_view text) const;

    /// What leaving a word out costs.
    enum class Weight : std::uint8_t { None, Variant, Number, Telling };
    struct Word {
        std::string text;
        Weight weight;
    };

private:
    void add(const Naming& thing);

    std::vector<std::string> m_listed;
    std::vector<std::vector<std::vector<Word>>> m_spellings; ///< by thing and name, with the hints last
};

[[noreturn]] void throwAmbiguousName(const Detail& option, std::string_view name, std::span<const std::string> choices);

} // namespace rigfit
