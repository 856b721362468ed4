#include "core/formats/config/unreadkeys.h"

#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace rigfit::config {

namespace {

/// These size nothing in any family.
constexpr auto harmlessKeys = std::to_array<std::string_view>({
    // Bookkeeping, and what other readers take.
    "_* architectures auto_map model_type *_version unsloth* tokenizer_class *dtype* quantization* compression_config "
    "for_llm_compressor tie_word_embeddings tie_embedding id2label label2id *attn_implementation cache_implementation "
    "use_cache use_grouped_mm max_seq_len max_sequence_length",
    // Towers and next-token blocks, which are counted apart.
    "vision_* audio_* image_* video_* vit_* mm_* mtp_* use_mtp num_mtp_modules num_nextn_predict_layers",
    // Generation.
    "*token_id* *token_index *suppress_tokens bad_words_ids *_penalty *no_repeat_ngram_size do_sample early_stopping "
    "max_length min_length max_new_tokens num_beam* num_return_sequences num_logits_to_keep return_dict* output_attentions "
    "output_hidden_states output_router_logits output_past temperature top_k top_p typical_p is_decoder task_specific_params",
    // Training.
    "*dropout* *_pdrop initializer_* init_* *_init *_init_scale *loss* *_noise pretraining_tp ep_size gradient_checkpointing "
    "load_balance_coeff seq_aux rescale_prenorm_residual mup_* use_parallel_embedding",
    // Constants of the arithmetic.
    "*_eps *epsilon *fp32* *softcapping *scaling_factor *_scalar logit_scale logits_scaling scale_* attention_multiplier "
    "embedding_multiplier residual_multiplier output_multiplier attention_value_scale *swiglu_limit* swiglu_alpha clip_qkv "
    "hidden_act *_hidden_act hidden_activation activation_* norm_type normalization_function",
    // Positions.
    "rope_* *rope_theta *rotary* no_rope_layer* nope_layer_interval use_mrope original_max_position_embeddings "
    "initial_context_length llama_4_scaling",
    // How experts are picked.
    "n_group num_expert_group* num_limited_groups topk_* use_grouped_topk scoring_func score_func* expert_selection_fn "
    "norm_topk_prob moe_renormalize route_norm route_scale moe_router_activation* moe_router_use_sigmoid moe_shared_expert_overlap "
    "moe_layer_freq=1 decoder_sparse_step=1",
});

/// A text or a switch that is off says something of the shapes only under a name with one of these in it.
constexpr std::string_view shapeWords =
    "*layer* *block* *head* *attn* *attention* *expert* *moe* *mlp* *ffn* *window* *cache* "
    "*embed* *pattern* *type* *kv* *conv* *mamba* *ssm* *gat* *glu* *norm* *mode*";
constexpr std::string_view usualParts = "*gated* *glu* use_moe use_mlp use_attention use_attn";

/// The value of an entry key=value.
std::optional<std::string_view> assumedIn(std::string_view list, const std::string& key)
{
    for (std::size_t at = list.find(key + '='); at != std::string_view::npos; at = list.find(key + '=', at + 1)) {
        if (at == 0 || list[at - 1] == ' ')
            return list.substr(at, list.find(' ', at) - at).substr(key.size() + 1);
    }
    return std::nullopt;
}

bool saysNothing(const std::string& key, const Json& value)
{
    if (value.is_string())
        return value.get_ref<const std::string&>().empty() || !isListed(key, shapeWords);
    // Off is how a config mentions a feature that its model lacks, but for the parts that nearly all have.
    return value.empty() || ((value == false || value == 0) && !isListed(key, usualParts));
}

bool isOfKind(const Layer& layer, const std::string& kind)
{
    if (isListed(kind, "full_attention attention global* sliding* chunked* local*"))
        return layer.attention &&
               layer.attention->window.isZero() == isListed(kind, "full_attention attention global*");
    if (isListed(kind, "linear_attention mamba conv"))
        return layer.stateElements > 0;
    const bool hasExperts = layer.hasExperts();
    return isListed(kind, hasExperts ? "sparse moe" : "dense mlp");
}

/// Whether a window applies is the reader's to say.
bool mayBeOfKind(const Layer& layer, const Json& name)
{
    const std::string kind = name.is_string() ? name.get<std::string>() : std::string();
    if (isListed(kind, "linear_attention mamba conv"))
        return layer.stateElements > 0;
    if (isListed(kind, "*sparse* *compressed*"))
        return layer.attention && (layer.attention->compression > 0 || !layer.attention->indexerPicks.isZero());
    return layer.attention && isListed(kind, "attention full_attention sliding_attention chunked_attention");
}

/// A reader that tells two kinds of layer apart would take a third for one of them.
bool namesOnlyBuiltLayers(const std::string& key, const Json& value, const Model& model)
{
    if (key != "layer_types" || !value.is_array())
        return true;
    const auto listed = std::min<Count>(std::ssize(value), model.loadedLayers());
    return std::equal(model.layers.begin(), model.layers.begin() + listed, value.begin(), mayBeOfKind);
}

/// Whether it only says again what the model already is, as the keys do that transformers adds on saving.
bool restates(const std::string& key, const Json& value, const Json& config, const Model& model)
{
    const auto layers = std::span(model.layers).first(static_cast<std::size_t>(model.loadedLayers()));
    const auto allAttend = [&](Count Attention::* field) {
        return std::ranges::all_of(
            layers, [&](const Layer& layer) { return !layer.attention || value == (*layer.attention).*field; });
    };
    if (isListed(key, "layer_types mlp_layer_types layers_block_type")) {
        auto kind = value.begin();
        return value.is_array() && value.size() >= layers.size() &&
               std::ranges::all_of(layers, [&](const Layer& layer) {
                   const Json& name = *kind++;
                   return name.is_string() && isOfKind(layer, name.get<std::string>());
               });
    }
    if (isListed(key, "sliding_window sliding_window_size sliding_window_pattern use_sliding_window max_window_layers"))
        return (config.contains("layer_types") && !config["layer_types"].is_null()) ||
               config.value("use_sliding_window", Json()) == false || value == model.trainedContext.count();
    if (key == "attn_type_list") // 1 is ordinary attention
        return std::ranges::all_of(value, [](const Json& kind) { return kind == 1; });
    if (key == "moe_layer_end_index")
        return value == layers.size() - 1 || value == -1;
    if (key == "intermediate_size")
        return std::ranges::all_of(layers, [](const Layer& layer) { return isOfKind(layer, "sparse"); });
    if (isListed(key, "head_dim v_head_dim"))
        return allAttend(key == "head_dim" ? &Attention::keyDim : &Attention::valueDim);
    return key == "num_key_value_heads" && allAttend(&Attention::kvHeads);
}

class KeySearch {
public:
    KeySearch(const Fields::Consulted& consulted, std::span<const FamilyPart> parts, const Model& model)
        : m_consulted(consulted), m_parts(parts), m_model(model)
    {
    }

    /// An object that was opened is searched in turn, as are those of a list.
    void search(const Json& config)
    {
        std::vector<std::pair<std::string, const Json*>> objects{{"", &config}};
        while (!objects.empty()) {
            const auto [path, object] = std::move(objects.back());
            objects.pop_back();
            for (const auto& [key, value] : object->items()) {
                if (isHarmless(key, value))
                    continue;
                if (m_consulted.contains(&value) ? !namesOnlyBuiltLayers(key, value, m_model)
                                                 : !isExplained(key, value, config))
                    m_found.insert(path + key);
                else if (m_consulted.contains(&value))
                    addObjects(path + key + '.', value, objects);
            }
        }
    }

    std::vector<std::string> found() const { return {m_found.begin(), m_found.end()}; }

private:
    static void addObjects(const std::string& path, const Json& value,
                           std::vector<std::pair<std::string, const Json*>>& objects)
    {
        if (value.is_object()) {
            objects.emplace_back(path, &value);
        } else if (value.is_array()) {
            for (const Json& item : value) {
                if (item.is_object())
                    objects.emplace_back(path, &item);
            }
        }
    }

    bool isHarmless(const std::string& key, const Json& value) const
    {
        const auto lists = [&](std::string_view list) {
            const auto assumed = assumedIn(list, key);
            return isListed(key, list) ||
                   (assumed && value.is_primitive() &&
                    *assumed == (value.is_string() ? value.get<std::string>() : printJson(value, -1)));
        };
        return std::ranges::any_of(harmlessKeys, lists) || std::ranges::any_of(m_parts, lists, &FamilyPart::configKeys);
    }

    bool isExplained(const std::string& key, const Json& value, const Json& config) const
    {
        const bool isAssumed = std::ranges::any_of(
            m_parts, [&](const FamilyPart& part) { return assumedIn(part.configKeys, key).has_value(); });
        return value.is_null() || (!isAssumed && (saysNothing(key, value) || restates(key, value, config, m_model)));
    }

    const Fields::Consulted& m_consulted;
    std::span<const FamilyPart> m_parts;
    const Model& m_model;
    std::set<std::string> m_found;
};

} // namespace

std::vector<std::string> unexplainedKeys(const Json& config, const Fields::Consulted& consulted,
                                         std::span<const FamilyPart> parts, const Model& model)
{
    KeySearch search(consulted, parts, model);
    search.search(config);
    return search.found();
}

} // namespace rigfit::config
