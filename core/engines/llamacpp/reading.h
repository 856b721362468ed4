#pragma once

#include "core/engine/commandreader.h"

namespace rigfit::llamacpp {

extern const CommandReader llamaServerReader;

void readTensorSplit(Flags& flags, Scenario& scenario);

/// Declines the limits on saved prompts and checkpoints that are above what a plan allows for.
void readServerCaches(Flags& flags);

} // namespace rigfit::llamacpp
