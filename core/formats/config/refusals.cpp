#include "core/formats/config/refusals.h"

#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace rigfit::config {

bool namesGenerator(const Fields& top)
{
    const std::vector<std::string> classes = top.texts("architectures");
    return classes.empty() || std::ranges::any_of(classes, [](const std::string& name) {
               return isListed(name, "*CausalLM* *ConditionalGeneration* *LMHead* *Chat*");
           });
}

void refuseEncoder(const Fields& top, const Fields& config, const std::string& modelType, bool isKnown)
{
    // Gemma 4 says "vision" here, of its image tokens alone.
    const Json both = config.json().value("use_bidirectional_attention", Json());
    const bool looksAhead = both == true || both == "all" || !config.flag({"is_causal", "causal"}, true) ||
                            std::ranges::any_of(top.texts("architectures"), [](const std::string& name) {
                                return contains(name, "Bidirectional");
                            });
    const bool isEncoder =
        top.flag("is_encoder_decoder") || !namesGenerator(top) ||
        isListed(modelType, "*bert* *t5* *clip* *siglip* *whisper* *bart* *electra* *mpnet* *wav2vec*");
    if (looksAhead || (isEncoder && !isKnown))
        throw Error(Fault::Encoder, {modelType});
}

void refuseUnknownMemory(std::span<const std::string> keys, const std::string& modelType)
{
    const auto isSign = [](const std::string& key) {
        return isListed(
            key,
            "*compress_ratio* mamba* ssm_* *state_size linear_attn* linear_num* block_configs hybrid_override* "
            "attn_type_list lru_width *wkv* attention_hidden_size layers_block_type layer_types kv_source_* kda_*");
    };
    if (std::ranges::any_of(keys, isSign) || modelType.starts_with("rwkv"))
        throw Error(Fault::CannotSize, {modelType});
}

} // namespace rigfit::config
