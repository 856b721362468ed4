#pragma once

#include "core/formats/gguf/ggufheader.h"

namespace rigfit {

// Ollama's library has files that only Ollama loads. The rules are those of its llama/compat/llama-ollama-compat.cpp.

/// What a tensor belongs to. Stock llama.cpp keeps a projector in a file of its own, and a draft head among the blocks.
enum class GgufPart : std::uint8_t { LanguageModel, Projector, DraftHead };
GgufPart ggufPartOf(std::string_view tensorName);

bool isOllamaDialect(const GgufHeader& header);

/// The header's keys as Ollama hands them to llama.cpp. Those of a stock file stay as they are.
GgufHeader withStockKeys(GgufHeader header);

} // namespace rigfit
