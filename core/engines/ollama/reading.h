#pragma once

#include "core/engine/commandreader.h"

namespace rigfit::ollama {

extern const CommandReader runReader;

} // namespace rigfit::ollama
