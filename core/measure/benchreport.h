#pragma once

#include "core/engine/cachetype.h"

#include <optional>
#include <string_view>

namespace rigfit {

/// One decoding test of llama-bench. What the report does not say is empty.
struct BenchRow {
    double speed = 0; ///< tok/s
    Tokens context;   ///< the depth, and half of what was generated
    std::optional<double> parameters;
    std::optional<double> fileBytes;
    CacheType keyCache = CacheType::F16;
    CacheType valueCache = CacheType::F16;
    std::optional<bool> flashAttention;
    std::optional<Count> gpuLayers;
    Count cpuMoeLayers = 0;
    std::vector<double> split;
    std::vector<std::string> backends;         ///< those of the chosen devices, or else all that the build has
    std::vector<std::string> gpus;             ///< as their drivers name them; empty for one known only by number
    std::vector<std::string> unplannedOptions; ///< those that place the model in a way that no plan describes
};

/// Reads llama-bench's Markdown, CSV, JSON or JSON Lines, with any other output around it. Prompt tests are skipped.
std::vector<BenchRow> readBenchReport(std::string_view pasted);

/// Whether the text is llama-bench's output rather than a start-up log.
bool isBenchReport(std::string_view text);

} // namespace rigfit
