#include "core/formats/config/mistralparams.h"

#include "core/base/fields.h"
#include "core/base/limits.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace rigfit::config {

namespace {

void renameKey(Json& from, const char* key, Json& to, const char* usual)
{
    if (!from.contains(key))
        return;
    Json value = std::move(from[key]);
    from.erase(key);
    if (!value.is_null())
        to[usual] = std::move(value);
}

/// Checks it first, so that an error names the key as the file spells it.
void renameSize(Json& json, const char* key, const char* usual, Count most)
{
    Fields(json).count(key, most);
    renameKey(json, key, json, usual);
}

void translateExperts(Json& json, bool isLatent)
{
    if (!Fields(json).optionalObject("moe"))
        return;
    Json moe = std::move(json["moe"]);
    json.erase("moe");
    renameKey(moe, "num_experts", json, isLatent ? "n_routed_experts" : "num_local_experts");
    renameKey(moe, "num_experts_per_tok", json, "num_experts_per_tok");
    renameKey(moe, "expert_hidden_dim", json, "moe_intermediate_size");
    renameKey(moe, "num_shared_experts", json, "n_shared_experts");
    renameKey(moe, "first_k_dense_replace", json, "first_k_dense_replace");
    renameKey(moe, "route_every_n", json, "moe_layer_freq");
    // These say how tokens are routed and GPUs are used, and change no size.
    for (const char* key :
         {"routed_scale", "num_expert_groups", "num_expert_groups_per_tok", "expert_parallel", "expert_model_parallel"})
        moe.erase(key);
    if (!moe.empty())
        json["moe"] = std::move(moe);
}

/// A list is a pattern that repeats, with null for a layer that sees everything.
void translateWindow(Json& json)
{
    const Json pattern = json.value("sliding_window", Json());
    json["sliding_window"] = pattern.is_array() ? Json() : pattern; // a null overrides the class's own window
    if (!pattern.is_array() || pattern.empty())
        return;
    const Count layers = Fields(json).count("num_hidden_layers", limits::layers);
    for (Count layer = 0; layer < layers; ++layer) {
        const Json& window = pattern[layer % std::ssize(pattern)];
        json["layer_types"].push_back(window.is_null() ? "full_attention" : "sliding_attention");
        json["sliding_window"] = std::max(json["sliding_window"], window);
    }
}

void translateRope(Json& json)
{
    if (!Fields(json).optionalObject("yarn"))
        return;
    renameKey(json, "yarn", json, "rope_scaling");
    Json& rope = json["rope_scaling"];
    rope["rope_type"] = "yarn";
    renameKey(rope, "beta", rope, "beta_fast");
    renameKey(rope, "alpha", rope, "beta_slow");
    renameKey(rope, "apply_scale", rope, "apply_yarn_scaling");
}

void translateVision(Json& json)
{
    if (!Fields(json).optionalObject("vision_encoder"))
        return;
    renameKey(json, "vision_encoder", json, "vision_config");
    json["vision_config"]["model_type"] = "pixtral";
    json["vision_config"].erase("spatial_merge_size"); // in a vision_config it means Qwen's merger
}

void translateQuantization(Json& json)
{
    const auto scheme = Fields(json).optionalObject("quantization");
    if (scheme && scheme->text("qformat_weight").starts_with("fp8"))
        json["quantization"] = {{"quant_method", "fp8"}};
}

/// The architecture that llama.cpp's converter gives it goes by the same signs.
const char* typeOfParams(const Fields& params)
{
    if (params.has("kv_lora_rank"))
        return "deepseek_v2";
    if (params.has("moe"))
        return "mixtral";
    return params.has("llama_4_scaling") ? "ministral3" : "mistral";
}

} // namespace

Json withUsualKeys(Json json)
{
    if (!json.is_object() || json.contains("model_type") || !json.contains("dim") || !json.contains("n_layers"))
        return json;
    json["model_type"] = typeOfParams(Fields(json));
    json.erase("llama_4_scaling"); // of the queries
    if (!Fields(json).has("n_kv_heads"))
        json["n_kv_heads"] = json.value("n_heads", Json());
    renameSize(json, "dim", "hidden_size", limits::width);
    renameSize(json, "n_layers", "num_hidden_layers", limits::layers);
    renameSize(json, "hidden_dim", "intermediate_size", limits::width);
    renameSize(json, "n_heads", "num_attention_heads", limits::heads);
    renameSize(json, "n_kv_heads", "num_key_value_heads", limits::heads);
    renameKey(json, "norm_eps", json, "rms_norm_eps");
    renameKey(json, "tied_embeddings", json, "tie_word_embeddings");
    if (Fields(json).has("max_position_embeddings"))
        json.erase("max_seq_len");
    renameKey(json, "max_seq_len", json, "max_position_embeddings");
    translateExperts(json, Fields(json).has("kv_lora_rank"));
    translateWindow(json);
    translateRope(json);
    translateVision(json);
    translateQuantization(json);
    return json;
}

} // namespace rigfit::config
