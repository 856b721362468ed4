#pragma once

#include "core/engine/layout.h"
#include "core/engine/scenario.h"

namespace rigfit::llamacpp {

/// What llama-bench is to run. It times the prompt and the decoding apart, from an empty cache and from the `depth`.
struct BenchTests {
    Tokens prompt;
    Tokens generated;
    Tokens depth;
    Count repetitions = 0;
};

/// The end of the scenario's request, cut down where it would take more than minutes. None exceeds a context that holds
/// what is generated.
BenchTests benchTestsFor(Scenario scenario, const Layout& layout);

} // namespace rigfit::llamacpp
