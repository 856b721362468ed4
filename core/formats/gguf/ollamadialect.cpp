#include "core/formats/gguf/ollamadialect.h"

#include "core/base/problem.h"
#include "core/formats/family.h"

#include <algorithm>

namespace rigfit {
namespace {

/// Keys that only Ollama's converter writes, for architectures that it spells as llama.cpp does.
constexpr auto ollamaKeyEndings =
    std::to_array<std::string_view>({".mm.tokens_per_image", ".rope.global.freq_base", ".rope.local.freq_base",
                                     ".rope.mrope_interleaved", ".rope.scaling_beta", ".ssm.v_head_reordered"});

/// The family, if the header spells its architecture as only Ollama does.
const Family* respeltFamilyOf(const GgufHeader& header)
{
    const auto* architecture = entryOf<std::string>(header, "general.architecture");
    if (architecture == nullptr || architecture->empty())
        return nullptr;
    const auto found =
        std::ranges::find(families(), *architecture, [](const Family& family) { return family.ollama.architecture; });
    return found == families().end() ? nullptr : &*found;
}

/// Ollama's file describes the expanded heads. What is cached is one latent vector with its rotary part.
void describeLatentCache(GgufHeader& header, const Family& family)
{
    const std::string stock(family.architecture);
    const auto number = [&](const char* key) {
        const auto* value = entryOf<double>(header, stock + key);
        if (value == nullptr)
            throw Error(Fault::KeyMissing, {std::string(family.ollama.architecture) + key});
        return *value;
    };
    const double rank = number(".attention.kv_lora_rank");
    const double length = rank + number(".rope.dimension_count");
    header.metadata[stock + ".attention.head_count_kv"] = 1.0;
    header.metadata[stock + ".attention.key_length"] = length;
    header.metadata[stock + ".attention.key_length_mla"] = length; // only its presence counts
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
    return respeltFamilyOf(header) != nullptr || std::ranges::any_of(header.metadata, isOllamaKey) ||
           std::ranges::any_of(header.tensors, isGuest);
}

GgufHeader withStockKeys(GgufHeader header)
{
    const Family* family = respeltFamilyOf(header);
    if (family == nullptr)
        return header;
    const std::string prefix = std::string(family->ollama.architecture) + '.';
    const std::string stock(family->architecture);
    std::map<std::string, GgufHeader::Entry> renamed;
    for (auto& [key, value] : header.metadata)
        renamed[key.starts_with(prefix) ? stock + '.' + key.substr(prefix.size()) : key] = std::move(value);
    renamed["general.architecture"] = stock;
    header.metadata = std::move(renamed);
    if (family->ollama.expandedHeads)
        describeLatentCache(header, *family);
    return header;
}

} // namespace rigfit
