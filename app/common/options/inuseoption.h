#pragma once

#include "core/hardware/rig.h"

namespace rigfit {

/// Reads `--in-use`: a size for the first GPU, or a list such as `1GiB,300MiB` with one for each.
void readInUse(std::string_view text, Rig& rig);

/// What `--in-use` takes for a rig that has GPUs.
std::string inUseSpec(const Rig& rig);

} // namespace rigfit
