#include "core/model/gguf/ollamadialect.h"

#include "core/base/problem.h"

#include <algorithm>

namespace rigfit {
namespace {

struct Spelling {
    std::string_view ollama;
    std::string_view stock;
};

constexpr auto architectureSpellings = std::to_array<Spelling>(
    {{"gptoss", "gpt-oss"}, {"glm4moelite", "deepseek2"}, {"olmo3", "olmo2"}, {"qwen25vl", "qwen2vl"}});

/// Keys that only Ollama's converter writes, for architectures that it spells as llama.cpp does.
constexpr auto ollamaKeyEndings =
    std::to_array<std::string_view>({".mm.tokens_per_image", ".rope.global.freq_base", ".rope.local.freq_base",
                                     ".rope.mrope_interleaved", ".rope.scaling_beta", ".ssm.v_head_reordered"});

template <typename Value>
const Value* entryOf(const GgufHeader& header, const std::string& key)
{
    const auto entry = header.metadata.find(key);
    return entry == header.metadata.end() ? nullptr : std::get_if<Value>(&entry->second);
}

std::optional<Spelling> ollamaSpellingOf(const GgufHeader& header)
{
    const auto* architecture = entryOf<std::string>(header, "general.architecture");
    for (const Spelling& spelling : architectureSpellings) {
        if (architecture != nullptr && *architecture == spelling.ollama)
            return spelling;
    }
    return std::nullopt;
}

/// Ollama's file describes the expanded heads. What is cached is one latent vector with its rotary part.
void describeLatentCache(GgufHeader& header)
{
    const auto* rank = entryOf<double>(header, "deepseek2.attention.kv_lora_rank");
    const auto* rotary = entryOf<double>(header, "deepseek2.rope.dimension_count");
    if (rank == nullptr || rotary == nullptr)
        throw Error(Fault::KeyMissing,
                    {rank == nullptr ? "glm4moelite.attention.kv_lora_rank" : "glm4moelite.rope.dimension_count"});
    header.metadata["deepseek2.attention.head_count_kv"] = 1.0;
    header.metadata["deepseek2.attention.key_length"] = *rank + *rotary;
    header.metadata["deepseek2.attention.key_length_mla"] = *rank + *rotary; // only its presence counts
}

} // namespace

GgufPart ggufPartOf(std::string_view tensorName)
{
    if (tensorName.starts_with("v.") || tensorName.starts_with("mm.") || tensorName.starts_with("a."))
        return GgufPart::Projector;
    return tensorName.starts_with("mtp.") ? GgufPart::DraftHead : GgufPart::LanguageModel;
}

bool isOllamaDialect(const GgufHeader& header)
{
    const auto isOllamaKey = [](const auto& entry) {
        return std::ranges::any_of(ollamaKeyEndings, [&](std::string_view end) { return entry.first.ends_with(end); });
    };
    const auto isGuest = [](const GgufTensor& tensor) { return ggufPartOf(tensor.name) != GgufPart::LanguageModel; };
    return ollamaSpellingOf(header).has_value() || std::ranges::any_of(header.metadata, isOllamaKey) ||
           std::ranges::any_of(header.tensors, isGuest);
}

GgufHeader withStockKeys(GgufHeader header)
{
    const auto spelling = ollamaSpellingOf(header);
    if (!spelling)
        return header;
    const std::string prefix = std::string(spelling->ollama) + '.';
    const std::string stock(spelling->stock);
    std::map<std::string, GgufHeader::Entry> renamed;
    for (auto& [key, value] : header.metadata)
        renamed[key.starts_with(prefix) ? stock + '.' + key.substr(prefix.size()) : key] = std::move(value);
    renamed["general.architecture"] = stock;
    header.metadata = std::move(renamed);
    if (spelling->ollama == "glm4moelite")
        describeLatentCache(header);
    return header;
}

} // namespace rigfit
