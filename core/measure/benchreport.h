#pragma once

#include "core/engine/cachetype.h"

#include <optional>
#include <string_view>

namespace rigfit {

/// One prompt test or decoding test of llama-bench. What the report does not say is empty, or llama-bench's default.
struct BenchRow {
    double speed = 0;             ///< tok/s
    Tokens context;               ///< the depth, and the prompt or half of what was generated
    std::optional<Tokens> prompt; ///< of a prompt test
    Tokens microBatch;
    std::optional<double> parameters;
    std::optional<double> fileBytes;
    CacheType keyCache = CacheType::F16;
    CacheType valueCache = CacheType::F16;
    std::optional<bool> flashAttention;
    std::optional<Count> gpuLayers;
    Count cpuMoeLayers = 0;
    std::vector<double> split;
    bool splitsByTensor = false;
    bool lendsGpu = true;                      ///< to read a prompt with weights that are in RAM
    std::vector<std::string> backends;         ///< those of the chosen devices, or else all that the build has
    std::vector<std::string> gpus;             ///< as their drivers name them; empty for one known only by number
    std::vector<std::string> unplannedOptions; ///< those that place the model in a way that no plan describes
};

/// Reads llama-bench's Markdown, CSV, JSON or JSON Lines, with any other output around it. Tests that time a
/// prompt and decoding together are skipped.
std::vector<BenchRow> readBenchReport(std::string_view pasted);

/// Whether the text is llama-bench's output rather than a start-up log.
bool isBenchReport(std::string_view text);

} // namespace rigfit
