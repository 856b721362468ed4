#include "tests/support/familycases.h"

namespace rigfit::fixtures {

std::vector<FamilyCase> windowedCases()
{
    using namespace tiny;
    constexpr Count mixer = 2 * norm + attention + headNorms;
    constexpr Count biased = fourExperts + routerBias;
    constexpr Count fourMoreHeads = 2 * hidden * queries;
    return {
        {"afmoe", "afmoe", tinyExpertsOf("afmoe", R"("sliding_window": 128)"),
         ends + 4 * (mixer + 2 * norm + hidden * queries) + dense + 3 * (biased + 2 * expert), full + 3 * window},
        {"laguna", "laguna",
         tinyExpertsOf("laguna", R"("sliding_window": 128, "num_attention_heads_per_layer": [4, 8, 8, 8],
            "layer_types": ["full_attention", "sliding_attention", "sliding_attention", "sliding_attention"])"),
         ends + 4 * mixer + 3 * fourMoreHeads + hidden * (4 + 3 * 8) + dense + 3 * (biased + gated(512)),
         full + 3 * window},
        {"laguna with no window", "laguna", tinyExpertsOf("laguna", R"("sliding_window": 0, "gating": "per-element",
            "mlp_layer_types": ["dense", "dense", "dense", "sparse"])"),
         ends + 4 * (mixer + hidden * queries) + 3 * dense + biased + gated(512), 4 * full},
        {"mellum", "mellum", tinyExpertsOf("mellum", R"("sliding_window": 128,
            "layer_types": ["sliding_attention", "full_attention", "sliding_attention", "full_attention"])"),
         ends + 4 * (mixer + fourExperts), 2 * full + 2 * window},
        {"cohere2_moe", "cohere2moe",
         tinyConfigOf("cohere2_moe", R"("num_hidden_layers": 5, "num_experts": 4, "num_experts_per_tok": 2,
            "sliding_window": 128, "first_k_dense_replace": 1, "prefix_dense_intermediate_size": 1024, "num_shared_experts": 2)"),
         tiedEnds + 5 * (norm + attention) + gated(1024) + 4 * (routed(4, 512) + 2 * dense), 2 * full + 3 * window},
        {"exaone4", "exaone4",
         tinyConfigOf("exaone4", R"("num_hidden_layers": 64, "sliding_window": 128, "sliding_window_pattern": "LLLG")"),
         ends + 64 * (mixer + dense), 16 * full + 48 * window},
        {"exaone4 of another depth", "exaone4", tinyConfigOf("exaone4", R"("sliding_window": 128)"),
         ends + 4 * (mixer + dense), 4 * full},
        {"exaone_moe", "exaone-moe",
         tinyExpertsOf("exaone_moe", R"("sliding_window": 128, "num_nextn_predict_layers": 1)"),
         ends + 5 * mixer + 2 * dense + 3 * (biased + expert) + predictor, 2 * full + 3 * window},
        // Window layers have twice the heads of both kinds.
        {"step3p5", "step35",
         tinyConfigOf("step3p5", R"("num_key_value_heads": null, "num_attention_groups": 2, "sliding_window": 128,
            "attention_other_setting": {"num_attention_heads": 8, "num_attention_groups": 4},
            "layer_types": ["full_attention", "sliding_attention", "sliding_attention", "sliding_attention",
            "sliding_attention"], "rope_theta": [5e6, 1e4, 1e4, 1e4, 1e4], "num_nextn_predict_layers": 1,
            "moe_num_experts": 4, "moe_top_k": 2, "moe_intermediate_size": 128, "share_expert_dim": 64,
            "moe_layers_enum": "1,3")"),
         ends + 5 * mixer + 4 * attention + hidden * (4 + 4 * 8) + 3 * dense + 2 * (biased + gated(64)) + predictor +
             table,
         full + 3 * (2 * window)},
    };
}

} // namespace rigfit::fixtures
