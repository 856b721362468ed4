#pragma once

#include "core/engine/commandreader.h"

namespace rigfit::vllm {

extern const CommandReader serveReader;

} // namespace rigfit::vllm
