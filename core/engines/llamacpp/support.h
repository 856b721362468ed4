#pragma once

#include "core/engine/scenario.h"

namespace rigfit::llamacpp {

/// What llama.cpp refuses, cannot run, or runs in a way that the user may not expect.

void checkCache(const Scenario& scenario);
std::optional<Error> obstacleOf(const Scenario& scenario);
void addSupportNotes(const Scenario& scenario, std::vector<Note>& notes);

/// MLA keeps keys and values as one, so they need one type.
bool hasLatentCache(const Scenario& scenario);

} // namespace rigfit::llamacpp
