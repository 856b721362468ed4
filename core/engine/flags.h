#pragma once

#include "core/base/text.h"
#include "core/engine/command.h"

namespace rigfit {

/// What a program's reader knows of the flags that it does not read. Each is a list for isListed(), without dashes.
struct FlagKinds {
    std::string_view harmless;  ///< have no bearing on memory
    std::string_view switches;  ///< take no value, so that a word after one is an argument
    std::string_view variables; ///< the environment variables that bear on memory
};

/// The flags, environment variables and Modelfile parameters of a command, which remembers those that were asked for.
/// `names` lists the spellings of one flag, without dashes. The last that is given counts, and a flag beats a variable.
class Flags {
public:
    /// The command's first word is its program.
    Flags(const Command& command, const FlagKinds& kinds);

    /// The words that belong to no flag.
    const std::vector<std::string>& arguments() const { return m_arguments; }

    /// Empty for a flag without a value. Nothing for one that is not given.
    std::optional<std::string> text(std::string_view names);
    std::vector<std::string> texts(std::string_view names);
    /// As text(), but a value that a shell would have expanded is declined, and counts as not given.
    std::optional<std::string> literal(std::string_view names);
    /// These throw if the value is no such number.
    using Parse = std::optional<double> (*)(std::string_view);
    std::optional<double> number(std::string_view names, double least, double most, Parse parse = parseNumber);
    std::optional<Count> count(std::string_view names, Count least, Count most, Parse parse = parseNumber);
    /// Numbers with commas or slashes between them.
    std::vector<double> numbers(std::string_view names, double most);
    /// Nothing if neither a name nor an opposite is given, or the value is "auto".
    std::optional<bool> isOn(std::string_view names, std::string_view opposites = {});
    /// As the user wrote it, for an error.
    std::string spelling(std::string_view names) const;

    /// Says that the plan does not follow this flag after all.
    void decline(std::string_view names);
    /// Declines a flag unless it is absent, or has one of the listed values.
    void acceptOnly(std::string_view names, std::string_view values);
    void addNote(Note note) { m_notes.push_back(std::move(note)); }
    /// Those that were added, and one for each flag that may bear on memory and is not in the plan.
    std::vector<Note> notes() const;

private:
    enum class State : std::uint8_t { Unread, Read, Declined };

    struct Flag {
        std::string spelling;
        std::string name;
        std::string value;
        State state = State::Unread;
    };

    void addWords(std::span<const std::string> words, const FlagKinds& kinds);
    const Flag* last(std::string_view names) const;
    double numberIn(std::string_view names, std::string_view text, double least, double most, Parse parse) const;

    std::vector<Flag> m_flags;
    std::vector<std::string> m_arguments;
    std::vector<Note> m_notes;
};

} // namespace rigfit
