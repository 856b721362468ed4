#pragma once

#include "core/engine/usage.h"

namespace rigfit {

struct Command {
    std::vector<std::pair<std::string, std::string>> environment;
    std::vector<std::string> words;
    std::vector<std::string> placeholders; ///< words that stand for files which the user has yet to get
    std::vector<std::string> unsupported;  ///< llama.cpp options of the plan that this program cannot be given
    bool needsStockGguf = false;           ///< a placeholder stands for a file that only Ollama loads
    std::vector<std::string> modelfile;    ///< Ollama's settings for the model itself
    bool dependsOnGpuOrder = false;        ///< it gives unlike GPUs their shares by position
    std::vector<std::string> nextLines;    ///< to run once the server is up. They need no quoting in any shell

    /// For a program that has no command line: what to enter, by the names that its own window uses.
    std::vector<std::pair<std::string, std::string>> loadSettings;
    std::vector<Note> notes; ///< what else its user must know, such as where it departs from the plan

    void add(std::string option, std::string value);
    void add(std::string option, Count value) { add(std::move(option), std::to_string(value)); }
    /// Notes that `name` is a placeholder, and gives it as a path.
    std::string placeholder(std::string name);
    /// CUDA numbers the fastest card first unless it is told otherwise, and nvidia-smi does not.
    void fixGpuOrder(const Rig& rig);
};

/// A leading dash would be taken for an option.
std::string asPath(const std::string& location);

struct CommandReader;

/// A program that runs or measures an engine's plans.
struct Program {
    std::string_view name;
    Command (*write)(const Scenario& scenario, const Layout& layout, const Usage& usage);
    const CommandReader* reader = nullptr;
};

} // namespace rigfit
