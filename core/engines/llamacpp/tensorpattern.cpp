#include "core/engines/llamacpp/tensorpattern.h"

#include "core/base/text.h"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace rigfit::llamacpp {

namespace {

/// Reads the pattern once, and carries along every place in the name that a match can have reached.
class PatternWalk {
public:
    PatternWalk(std::string_view pattern, std::string_view name) : m_rest(pattern), m_name(name.substr(0, 63)) {}

    std::optional<bool> finds()
    {
        const Places ends = alternatives(~Places{0} >> (63 - m_name.size()), 0);
        return m_understood && m_rest.empty() ? std::optional(ends != 0) : std::nullopt;
    }

private:
    using Places = std::uint64_t; ///< bit i is the place before character i

    bool skip(std::string_view text)
    {
        const bool isNext = m_rest.starts_with(text);
        m_rest.remove_prefix(isNext ? text.size() : 0);
        return isNext;
    }

    char next()
    {
        m_understood = m_understood && !m_rest.empty();
        const char letter = m_rest.empty() ? '\0' : m_rest.front();
        m_rest.remove_prefix(m_rest.empty() ? 0 : 1);
        return letter;
    }

    // NOLINTBEGIN(misc-no-recursion): groups nest, to a depth that is limited
    Places alternatives(Places from, int depth)
    {
        Places ends = 0;
        Places reached = from;
        while (m_understood && !m_rest.empty() && m_rest.front() != ')') {
            if (skip("|"))
                ends |= std::exchange(reached, from);
            else
                reached = step(reached, depth);
        }
        return ends | reached;
    }

    Places step(Places from, int depth)
    {
        constexpr int deepest = 16;
        if (skip("^"))
            return from & 1U;
        if (skip("$"))
            return from & (Places{1} << m_name.size());
        if (!skip("(?:") && !skip("("))
            return repeated(from, oneCharacter());
        m_understood = depth < deepest;
        const Places ends = alternatives(from, depth + 1);
        m_understood = m_understood && skip(")");
        return skip("?") ? ends | from : ends;
    }
    // NOLINTEND(misc-no-recursion)

    Places within(char least, char most) const
    {
        Places places = 0;
        for (std::size_t at = 0; at < m_name.size(); ++at)
            places |= m_name[at] >= least && m_name[at] <= most ? Places{1} << at : 0;
        return places;
    }

    Places anywhere() const { return (Places{1} << m_name.size()) - 1; }

    Places escaped()
    {
        if (skip("d"))
            return within('0', '9');
        if (skip("w"))
            return anywhere() & ~within('.', '.');
        const char letter = next();
        m_understood = m_understood && contains(R"(._-\/()[]|)", {&letter, 1});
        return within(letter, letter);
    }

    Places characterClass()
    {
        const bool negated = skip("^");
        Places places = 0;
        while (m_understood && !skip("]")) {
            if (skip("\\")) {
                places |= escaped();
                continue;
            }
            const char least = next();
            places |= within(least, !m_rest.starts_with("-]") && skip("-") ? next() : least);
        }
        return negated ? anywhere() & ~places : places;
    }

    /// The places before the characters that it stands for.
    Places oneCharacter()
    {
        if (skip("."))
            return anywhere();
        if (skip("\\"))
            return escaped();
        if (skip("["))
            return characterClass();
        const char letter = next();
        m_understood = m_understood && !contains("*+?{", {&letter, 1});
        return within(letter, letter);
    }

    std::pair<double, double> repeats()
    {
        constexpr double endless = 64;
        if (skip("*"))
            return {0, endless};
        if (skip("+"))
            return {1, endless};
        if (skip("?"))
            return {0, 1};
        if (!skip("{"))
            return {1, 1};
        const std::string_view bounds = m_rest.substr(0, m_rest.find('}'));
        const auto least = parseNumber(bounds.substr(0, bounds.find(',')));
        m_understood = m_understood && least && skip(bounds) && skip("}");
        return {least.value_or(0), parseNumber(after(bounds, ",").value_or(bounds)).value_or(endless)};
    }

    Places repeated(Places from, Places accepted)
    {
        const auto [least, most] = repeats();
        skip(least == most ? "" : "?"); // a lazy repeat finds the same names
        Places ends = 0;
        for (int taken = 0; from != 0 && taken <= most; ++taken) {
            ends |= taken >= least ? from : 0;
            from = (from & accepted) << 1U;
        }
        return ends;
    }

    std::string_view m_rest;
    std::string_view m_name;
    bool m_understood = true;
};

} // namespace

std::optional<bool> findsPattern(std::string_view pattern, std::string_view name)
{
    return PatternWalk(pattern, name).finds();
}

} // namespace rigfit::llamacpp
