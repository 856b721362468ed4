#pragma once

#include "core/engines/registry.h"

#include <optional>
#include <string_view>

namespace rigfit {

enum class LoggedPart : std::uint8_t { Weights, Cache, State, Compute };

struct LoggedSize {
    LoggedPart part;
    Bytes bytes;
};

/// What an engine says that it allocated, summed over the GPUs.
struct Allocated {
    const EngineModel* engine = &Engine::LlamaCpp;
    std::optional<Bytes> weights;
    std::optional<Bytes> kv;
    std::optional<Bytes> state;
    std::optional<Bytes> compute;

    /// Those that the log gives.
    std::vector<LoggedSize> sizes() const;
};

/// Reads the last start-up in a log of llama.cpp, Ollama or vLLM. Throws LogWithoutMemory if there is none.
Allocated readStartupLog(std::string_view log);

} // namespace rigfit
