#include "tests/support/familycases.h"

namespace rigfit::fixtures {

std::vector<FamilyCase> gemmaCases()
{
    using namespace tiny;
    constexpr Count layer = llamaLayer + 2 * norm;
    // Inputs of 32 for each layer: a gate, a projection and a norm in it; a table, a projection and a norm outside.
    constexpr Count inputOfLayer = 2 * hidden * 32 + norm + 32 * (1000 + hidden);
    constexpr Count inputNorm = 32;
    // Gemma 3n mixes 4 streams, and adds a residual of rank 8.
    constexpr Count streams = 3 * norm + (16 + 64) + 4 * hidden + 2 * hidden * 8;
    // Gemma 4's full layers have heads of 128, and each layer has one scale.
    constexpr Count wideLayer = layer + attention + 2 * headNorms + 1;
    constexpr Count frequencies = 64;
    return {
        {"gemma2", "gemma2", tinyConfigOf("gemma2", R"("sliding_window": 128)"), tiedEnds + 4 * layer,
         2 * full + 2 * window},
        {"gemma3_text", "gemma3", tinyConfigOf("gemma3_text", R"("num_hidden_layers": 6, "sliding_window": 128)"),
         tiedEnds + 6 * (layer + headNorms), full + 5 * window},
        {"gemma3n_text", "gemma3n",
         tinyConfigOf("gemma3n_text", R"("num_hidden_layers": 7, "num_kv_shared_layers": 2, "laurel_rank": 8,
            "hidden_size_per_layer_input": 32, "sliding_window": 128)"),
         tiedEnds + inputNorm + 2 * hidden * hidden * 3 + 7 * (layer + headNorms + inputOfLayer + streams),
         full + 4 * window},
        {"gemma4_text", "gemma4",
         tinyConfigOf("gemma4_text",
                      R"("global_head_dim": 128, "hidden_size_per_layer_input": 32, "sliding_window": 128,
            "num_kv_shared_layers": 2, "use_double_wide_mlp": true,
            "layer_types": ["sliding_attention", "full_attention", "sliding_attention", "full_attention"])"),
         tiedEnds + frequencies + inputNorm + 4 * inputOfLayer + 2 * (layer + headNorms + 1 + wideLayer) + 2 * dense,
         window + 2 * full},
        // The full layer has one head of keys and none of values, in place of two of each.
        {"gemma4_text with experts", "gemma4",
         tinyExpertsOf("gemma4_text", R"("global_head_dim": 128, "hidden_size_per_layer_input": 0,
            "sliding_window": 128, "enable_moe_block": true, "attention_k_eq_v": true, "num_global_key_value_heads": 1)"),
         tiedEnds + frequencies + 3 * (layer + headNorms + 1) + wideLayer - 3 * hidden * 128 +
             4 * (fourExperts + 3 * norm + hidden + 4),
         full + 3 * window},
    };
}

} // namespace rigfit::fixtures
