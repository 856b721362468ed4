#pragma once

#include "core/engine/usage.h"

#include <string_view>

namespace rigfit {

/// What an engine says that it allocated, summed over the GPUs.
struct Allocated {
    Engine engine = Engine::LlamaCpp;
    std::optional<Bytes> weights;
    std::optional<Bytes> kv;
    std::optional<Bytes> state;
    std::optional<Bytes> compute;
};

/// Reads the last start-up in a log of llama.cpp, Ollama or vLLM. Throws LogWithoutMemory if there is none.
Allocated readStartupLog(std::string_view log);

enum class LoggedPart : std::uint8_t { Weights, Cache, State, Compute };

struct Agreement {
    LoggedPart part;
    Bytes predicted;
    Bytes actual;

    /// Predicted over actual, less 1, in percent.
    double errorPercent() const { return 100 * (predicted.real() / actual.real() - 1); }
};

/// Predicted beside actual, for each part that the log gives.
std::vector<Agreement> compareWithLog(const Usage& predicted, const Allocated& actual);

} // namespace rigfit
