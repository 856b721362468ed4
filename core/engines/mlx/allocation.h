#pragma once

#include "core/engine/usage.h"

namespace rigfit::mlx {

/// The peak: every sequence at `context` tokens, and one of them in the last step of its prompt.
Usage usageOf(const Scenario& scenario, const Layout& layout, Tokens context);

} // namespace rigfit::mlx
