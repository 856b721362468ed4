#include "tests/support/familycases.h"

namespace rigfit::fixtures {

std::vector<FamilyCase> expertCases()
{
    using namespace tiny;
    constexpr Count norms = 2 * norm;
    constexpr Count deepSeek = fourExperts + routerBias + expert;

    // Gated DeltaNet convolves 2 x 2 key heads of 32 and 4 value heads of 64. Attention has a gate beside its queries.
    constexpr Count convolved = 128 + 256;
    constexpr Count deltaNet = hidden * (convolved + 256 + 4 + 4) + 4 * convolved + 4 + 4 + 64 + 256 * hidden;
    constexpr Count qwenMixers = 4 * norms + 3 * deltaNet + attention + headNorms + hidden * queries;
    constexpr Count deltaState = f32 * 3 * (3 * convolved + Count{32} * 256);

    // MiMo's values are 32 wide. Its window layers have 4 KV heads and sinks, and so have its next-token blocks.
    constexpr Count mimoFull = norms + hidden * (queries + keys + 64 + 128);
    constexpr Count mimoWindow = norms + hidden * (queries + 256 + 128 + 128) + 4;
    constexpr Count mimo =
        ends + mimoFull + dense + 3 * (mimoWindow + fourExperts + routerBias) + 3 * (mimoWindow + dense + predictor);
    constexpr Count mimoCache = (2 * context + 12 * windowCells) * (64 + 32) * 2;

    return {
        {"deepseek_v2", "deepseek2",
         tinyExpertsOf("deepseek_v2",
                       R"("kv_lora_rank": 96, "qk_rope_head_dim": 32, "qk_nope_head_dim": 64, "v_head_dim": 64,
            "n_shared_experts": 2, "first_k_dense_replace": 1)"),
         ends + 4 * (norms + latent) + dense + 3 * (fourExperts + 2 * expert), 4 * latentCache},
        {"deepseek_v3", "deepseek2",
         tinyExpertsOf("deepseek_v3",
                       R"("kv_lora_rank": 96, "qk_rope_head_dim": 32, "qk_nope_head_dim": 64, "v_head_dim": 64,
            "q_lora_rank": 48)"),
         ends + 4 * (norms + latent - hidden * latentQueries + 48 * (hidden + 1 + latentQueries)) + 3 * dense +
             deepSeek,
         4 * latentCache},
        {"glm4_moe_lite", "deepseek2",
         tinyExpertsOf("glm4_moe_lite",
                       R"("kv_lora_rank": 96, "qk_rope_head_dim": 32, "qk_nope_head_dim": 64, "v_head_dim": 64)"),
         ends + 4 * (norms + latent) + dense + 3 * deepSeek, 4 * latentCache},
        {"deepseek_v32", "deepseek32",
         tinyExpertsOf("deepseek_v32",
                       R"("kv_lora_rank": 96, "qk_rope_head_dim": 32, "qk_nope_head_dim": 64, "v_head_dim": 64,
            "index_head_dim": 128, "index_n_heads": 2, "index_topk": 64, "num_nextn_predict_layers": 1)"),
         ends + 4 * (norms + latent + indexer) + 3 * dense + deepSeek, 8 * latentCache},
        {"glm_moe_dsa", "glm-dsa",
         tinyExpertsOf("glm_moe_dsa",
                       R"("kv_lora_rank": 96, "qk_rope_head_dim": 32, "qk_nope_head_dim": 64, "v_head_dim": 64,
            "index_head_dim": 128, "index_n_heads": 2, "index_topk": 64, "num_nextn_predict_layers": 1)"),
         ends + 5 * (norms + latent + indexer) + 3 * dense + 2 * deepSeek + predictor, 8 * latentCache},
        {"glm4_moe", "glm4moe",
         tinyExpertsOf("glm4_moe", R"("attention_bias": true, "use_qk_norm": true, "num_nextn_predict_layers": 1)"),
         ends + 5 * (norms + attention + qkvBiases + headNorms) + dense + 4 * deepSeek + predictor + 2 * table,
         5 * full},
        {"kimi_linear", "kimi-linear",
         tinyExpertsOf("kimi_linear",
                       R"("kv_lora_rank": 96, "qk_rope_head_dim": 32, "qk_nope_head_dim": 64, "v_head_dim": 64,
            "first_k_dense_replace": 1, "num_shared_experts": 1,
            "linear_attn_config": {"full_attn_layers": [4], "num_heads": 2, "head_dim": 32, "short_conv_kernel_size": 4})"),
         ends + 4 * norms + 3 * kimiDelta + latent + dense + 3 * deepSeek, latentCache, f32 * 3 * 64 * (9 + 32)},
        {"qwen2_moe", "qwen2moe",
         tinyExpertsOf("qwen2_moe", R"("shared_expert_intermediate_size": 64, "decoder_sparse_step": 2)"),
         ends + 4 * (norms + attention + qkvBiases) + 2 * dense + 2 * (fourExperts + gated(64) + hidden), 4 * full},
        {"qwen3_moe", "qwen3moe", tinyExpertsOf("qwen3_moe", R"("mlp_only_layers": [0])"),
         ends + 4 * (norms + attention + headNorms) + dense + 3 * fourExperts, 4 * full},
        {"qwen3_vl_moe_text", "qwen3vlmoe", tinyExpertsOf("qwen3_vl_moe_text"),
         ends + 4 * (norms + attention + headNorms + fourExperts), 4 * full},
        {"qwen3_next", "qwen3next",
         tinyExpertsOf("qwen3_next", R"("linear_num_key_heads": 2, "linear_num_value_heads": 4,
            "linear_key_head_dim": 32, "linear_value_head_dim": 64, "linear_conv_kernel_dim": 4)"),
         ends + qwenMixers + 4 * fourExperts, full, deltaState},
        {"qwen3_5_moe_text", "qwen35moe",
         tinyExpertsOf("qwen3_5_moe_text", R"("linear_num_key_heads": 2, "linear_num_value_heads": 4,
            "linear_key_head_dim": 32, "linear_value_head_dim": 64, "linear_conv_kernel_dim": 4,
            "shared_expert_intermediate_size": 128)"),
         ends + qwenMixers + 4 * (fourExperts + expert + hidden), full, deltaState},
        {"qwen3_5_text", "qwen35",
         tinyConfigOf("qwen3_5_text", R"("linear_num_key_heads": 2, "linear_num_value_heads": 4,
            "linear_key_head_dim": 32, "linear_value_head_dim": 64, "linear_conv_kernel_dim": 4)"),
         ends + qwenMixers + 4 * dense, full, deltaState},
        // Sinks, and biases on attention, experts and router.
        {"gpt_oss", "gpt-oss", tinyExpertsOf("gpt_oss"),
         ends + 4 * (norms + attention + qkvBiases + hidden + 4 + fourExperts + 4 * (128 + 128 + hidden + 1)),
         2 * full + 2 * window},
        {"llama4_text", "llama4",
         tinyConfigOf("llama4_text", R"("num_local_experts": 4, "num_experts_per_tok": 1, "attention_chunk_size": 128,
            "interleave_moe_layer_step": 2, "intermediate_size_mlp": 1024)"),
         ends + 4 * (norms + attention) + 2 * gated(1024) + 2 * (routed(4, 512) + dense), 4 * full},
        {"ernie4_5_moe", "ernie4_5-moe", tinyExpertsOf("ernie4_5_moe", R"("moe_num_shared_experts": 2)"),
         tiedEnds + 4 * (norms + attention) + dense + 3 * (deepSeek + expert), 4 * full},
        {"hunyuan_v1_moe", "hunyuan-moe", tinyExpertsOf("hunyuan_v1_moe", R"("num_shared_expert": [1, 1, 1, 1])"),
         ends + 4 * (norms + attention + headNorms + fourExperts + expert), 4 * full},
        {"minimax_m2", "minimax-m2", tinyExpertsOf("minimax_m2"),
         ends + 4 * (norms + attention + queries + keys + fourExperts + routerBias), 4 * full},
        {"mimo_v2_flash", "mimo2",
         tinyExpertsOf("mimo_v2_flash", R"("v_head_dim": 32, "swa_num_key_value_heads": 4, "sliding_window": 128,
            "hybrid_layer_pattern": [0, 1, 1, 1], "moe_layer_freq": [0, 1, 1, 1], "add_swa_attention_sink_bias": true)"),
         mimo, mimoCache},
        {"mimo_v2", "mimo2",
         tinyExpertsOf("mimo_v2", R"("v_head_dim": 32, "swa_num_key_value_heads": 4, "sliding_window": 128,
            "hybrid_layer_pattern": [0, 1, 1, 1], "moe_layer_freq": [0, 1, 1, 1], "add_swa_attention_sink_bias": true,
            "attention_projection_layout": "fused_qkv")"),
         mimo, mimoCache},
    };
}

} // namespace rigfit::fixtures
