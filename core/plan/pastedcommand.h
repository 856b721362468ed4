#pragma once

#include "core/plan/commandsearch.h"

namespace rigfit {

/// A command that starts an engine, in the quoting of any shell. It is only read: nothing is run, expanded or opened.
/// The caller gives a scenario its engine() and files(), and then calls applyTo() and settle().
class PastedCommand {
public:
    /// Throws if the text holds no such command.
    explicit PastedCommand(std::string_view text) : PastedCommand(findCommand(text)) {}

    const EngineModel& engine() const { return m_engine; }
    /// Whether its program is one of the engine's.
    bool starts(const EngineModel& engine) const;
    const CommandFiles& files() const { return m_files; }

    /// Replaces all that the program's command line decides. Throws if a value is not one that the program takes.
    void applyTo(Scenario& scenario);
    /// Once nothing else will change: works out what the program would as it starts, such as a context that fits.
    void settle(Scenario& scenario, bool mayChooseContext = true);

    void addNote(Note note) { m_flags.addNote(std::move(note)); }
    /// What was assumed, and the flags that bear on memory and were not understood.
    std::vector<Note> notes() const { return m_flags.notes(); }

private:
    explicit PastedCommand(const FoundCommand& found);

    const EngineModel& m_engine;
    const CommandReader& m_reader;
    Flags m_flags;
    CommandFiles m_files;
};

} // namespace rigfit
