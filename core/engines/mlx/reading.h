#pragma once

#include "core/engine/commandreader.h"

namespace rigfit::mlx {

extern const CommandReader serverReader;

} // namespace rigfit::mlx
