#pragma once

#include "core/plan/plan.h"

namespace rigfit {

struct Command {
    std::vector<std::pair<std::string, std::string>> environment;
    std::vector<std::string> words;
    std::vector<std::string> placeholders; ///< words that stand for files which the user has yet to get
    std::vector<std::string> unsupported;  ///< llama.cpp options of the plan that this program cannot be given
    bool needsStockGguf = false;           ///< a placeholder stands for a file that only Ollama loads
    std::vector<std::string> modelfile;    ///< Ollama's settings for the model itself
    bool dependsOnGpuOrder = false;        ///< it gives unlike GPUs their shares by position
};

enum class Program : std::uint8_t { LlamaServer, Ollama, Vllm, LlamaBench };
constexpr Names<Program, 4> programNames{{"llama-server", "Ollama", "vLLM", "llama-bench"}};

/// The engine's own server first. The generic engine is no program, and has none.
std::vector<Program> programsFor(Engine engine);

/// A server's command runs exactly this plan. llama-bench's measures one sequence of it, empty and full. Throws the
/// plan's obstacle, if it has one.
Command commandFor(Program program, const Outcome& outcome);

} // namespace rigfit
