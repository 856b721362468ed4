#pragma once

#include "core/engine/commandreader.h"

namespace rigfit {

struct FoundCommand {
    const EngineModel* engine;
    const CommandReader* reader;
    Command command; ///< from the program's name on, with the whole text's variables and Modelfile
};

/// Finds the line that starts an engine, among prompts, wrappers such as `docker run`, and other statements. Of
/// several, it takes the first that names a model. Throws if there is none.
FoundCommand findCommand(std::string_view text);

} // namespace rigfit
