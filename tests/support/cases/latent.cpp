#include "tests/support/familycases.h"

namespace rigfit::fixtures {

std::vector<FamilyCase> latentCases()
{
    using namespace tiny;
    constexpr Count norms = 2 * norm;
    constexpr Count narrowQueries = 48 * (hidden + 1 + latentQueries) - hidden * latentQueries;

    // Kimi K3 has a full gate in place of a narrow one. Its experts take 64 values, between two projections and a norm.
    constexpr Count k3Mixers = 3 * (kimiDelta - (hidden + 64) * 32 + hidden * 64) + latent + hidden * queries;
    constexpr Count k3Experts = 4 * (Count{3} * 64 * 128 + hidden) + routerBias + expert + 2 * hidden * 64 + 64;
    const std::string k3Text = tinyLatentOf("kimi_linear", R"("first_k_dense_replace": 1, "num_shared_experts": 1,
        "routed_expert_hidden_size": 64, "latent_moe_use_norm": true, "mla_use_output_gate": true,
        "attn_res_block_size": 2, "linear_attn_config": {"full_attn_layers": [4], "num_heads": 2, "head_dim": 32,
        "short_conv_kernel_size": 4, "use_full_rank_gate": true})");

    // Ling's delta attention has 4 heads of 64 and two full gates. Its latent attention has a gate for each head.
    constexpr Count lingDelta = 3 * (hidden + 4) * 256 + 3 * hidden * 256 + 4 * hidden + 4 + 256 + 64;

    return {
        {"kimi_k3 around kimi_linear", "kimi-k3", R"({"model_type": "kimi_k3", "text_config": )" + k3Text + '}',
         ends + norm + 4 * (norms + 2 * norm) + k3Mixers + dense + 3 * k3Experts, latentCache, f32 * 3 * 64 * (9 + 32)},
        // The third layer ends a group, the fourth is left over, and the next-token block is cached too.
        {"bailing_hybrid", "bailingmoe3",
         tinyLatentOf("bailing_hybrid", R"("layer_group_size": 3, "no_kda_lora": true, "short_conv_kernel_size": 4,
            "gated_attention_proj_granularity_type": "head_wise", "first_k_dense_replace": 1, "num_shared_experts": 1,
            "num_nextn_predict_layers": 1)"),
         ends + 5 * norms + 2 * lingDelta + 3 * (latent + 4 * hidden) + dense +
             4 * (fourExperts + routerBias + expert) + predictor,
         3 * latentCache, f32 * 2 * 256 * (9 + 64)},
        {"mistral4", "mistral4", tinyLatentOf("mistral4", R"("q_lora_rank": 48)"),
         ends + 4 * (norms + latent + narrowQueries + fourExperts + expert), 4 * latentCache},
        {"minicpm3", "minicpm3", tinyConfigOf("minicpm3", R"("num_key_value_heads": 4, "q_lora_rank": 48,
            "kv_lora_rank": 96, "qk_rope_head_dim": 32, "qk_nope_head_dim": 64)"),
         tiedEnds + 4 * (norms + latent + narrowQueries + dense), 4 * context * 4 * (96 + 64) * 2},
        {"params.json", "llama", tinyParams(), ends + 4 * llamaLayer, 4 * full},
        {"params.json with latent attention", "deepseek2",
         tinyParams(R"("kv_lora_rank": 96, "qk_rope_head_dim": 32, "qk_nope_head_dim": 64, "v_head_dim": 64,
            "q_lora_rank": 48, "moe": {"num_experts": 4, "num_experts_per_tok": 2, "expert_hidden_dim": 128,
            "num_shared_experts": 1, "first_k_dense_replace": 1, "route_every_n": 1, "routed_scale": 1.0})"),
         ends + 4 * (norms + latent + narrowQueries) + dense + 3 * (fourExperts + expert), 4 * latentCache},
    };
}

} // namespace rigfit::fixtures
