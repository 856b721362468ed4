#include "tests/support/familycases.h"

namespace rigfit::fixtures {

std::vector<FamilyCase> hybridCases()
{
    using namespace tiny;
    constexpr Count norms = 2 * norm;
    // Mamba-2 is 256 wide inside, with 4 heads, 2 groups, a state of 16 and a kernel of 4.
    constexpr Count convolved = 256 + 2 * 2 * 16;
    constexpr Count mamba2 = hidden * (256 + convolved + 4) + (4 + 1) * convolved + (4 + 4 + 4) + 256 + 256 * hidden;
    constexpr Count mamba2State = f32 * (3 * convolved + Count{16} * 256);
    // Mamba-1 is 512 wide inside, with a state of 16, a kernel of 4 and a step of rank 8.
    constexpr Count mamba1 = 512 * (3 * hidden + (4 + 1) + (8 + 16 + 16) + (8 + 1) + 16 + 1) + 16 + 16 + 8;
    constexpr Count lfmMixers = 4 * norms + attention + headNorms + 3 * (4 * hidden * hidden + 3 * hidden);
    constexpr Count lfmState = f32 * 3 * 2 * hidden;
    return {
        {"falcon_h1", "falcon-h1",
         tinyConfigOf("falcon_h1", R"("mamba_d_ssm": 256, "mamba_n_heads": 4, "mamba_n_groups": 2,
            "mamba_d_state": 16, "mamba_d_conv": 4)"),
         ends + 4 * (llamaLayer + mamba2), 4 * full, 4 * mamba2State},
        {"granitemoehybrid", "granitehybrid",
         tinyExpertsOf("granitemoehybrid", R"("mamba_expand": 1, "mamba_n_heads": 4, "mamba_n_groups": 2,
            "mamba_d_state": 16, "mamba_d_conv": 4, "shared_intermediate_size": 64,
            "layer_types": ["mamba", "attention", "mamba", "mamba"])"),
         ends + attention + 3 * mamba2 + 4 * (norms + fourExperts + gated(64)), full, 3 * mamba2State},
        {"jamba", "jamba", tinyExpertsOf("jamba", R"("attn_layer_period": 4, "attn_layer_offset": 1, "mamba_expand": 2,
            "mamba_d_state": 16, "mamba_d_conv": 4, "mamba_dt_rank": 8)"),
         ends + 4 * norms + attention + 3 * mamba1 + 2 * dense + 2 * fourExperts, full, f32 * 3 * 512 * (3 + 16)},
        {"nemotron_h", "nemotron_h",
         tinyConfigOf("nemotron_h", R"("hybrid_override_pattern": "M*M-", "mamba_num_heads": 4, "mamba_head_dim": 64,
            "n_groups": 2, "ssm_state_size": 16, "conv_kernel": 4)"),
         ends + 4 * norm + 2 * mamba2 + attention + 2 * hidden * 512, full, 2 * mamba2State},
        {"nemotron_h with latent experts", "nemotron_h_moe",
         tinyExpertsOf("nemotron_h",
                       R"("layers_block_type": ["mamba", "moe", "attention", "moe"], "moe_latent_size": 64,
            "num_hidden_layers": null, "moe_shared_expert_intermediate_size": 96, "mamba_num_heads": 4,
            "mamba_head_dim": 64, "n_groups": 2, "ssm_state_size": 16, "conv_kernel": 4)"),
         ends + 4 * norm + mamba2 + attention +
             2 * (4 * (Count{2} * 64 * 128 + hidden) + routerBias + 2 * hidden * (64 + 96)),
         full, mamba2State},
        // Two thirds of 1100, rounded up to 256.
        {"lfm2", "lfm2", tinyConfigOf("lfm2", R"("full_attn_idxs": [2], "intermediate_size": 1100)"),
         tiedEnds + lfmMixers + 4 * gated(768), full, lfmState},
        {"lfm2_moe", "lfm2moe",
         tinyExpertsOf("lfm2_moe", R"("layer_types": ["conv", "conv", "full_attention", "conv"])"),
         tiedEnds + lfmMixers + 2 * dense + 2 * (fourExperts + routerBias), full, lfmState},
    };
}

} // namespace rigfit::fixtures
