#include "tests/support/familycases.h"

namespace rigfit::fixtures {

std::vector<FamilyCase> sparseCases()
{
    using namespace tiny;
    constexpr Count norms = 2 * norm;

    // DeepSeek V4: queries of rank 32, one key of 64, 4 sinks, and an output in 2 groups of rank 32.
    constexpr Count pooling = 32 * (hidden + 1 + queries) + 64 * (hidden + 1) + 4 + 64 * (128 + hidden);
    // Pooling by 4 overlaps, so it is twice as wide. It pools the index keys of 32 too, for 2 index heads.
    constexpr Count byFour = (4 + 2 * hidden) * 2 * (64 + 32) + 64 + 32 + Count{32} * 64 + 2 * hidden;
    constexpr Count by128 = 64 * (128 + 2 * hidden) + 64;
    // Each half of a layer mixes 4 streams with 24 weights, and the end joins them.
    constexpr Count streams = 2 * (24 * (4 * hidden + 1) + 3);
    constexpr Count joined = 4 * (4 * hidden + 1) + 1;
    constexpr Count hashTable = Count{2} * 1000;

    return {
        {"deepseek_v4", "deepseek4", tinyPoolingConfig(),
         ends + joined + 4 * (norms + pooling + streams + fourExperts + expert) + 2 * byFour + by128 + hashTable +
             3 * routerBias,
         2 * (4 * windowCells * 64 + 2 * (context / 4) * (64 + 32) + Count{256} * 64),
         Count{2} * 128 * (64 + 32) + Count{1024} * 64},
        {"glm_moe_dsa with shared indexers", "glm-dsa",
         tinyLatentOf("glm_moe_dsa", R"("index_head_dim": 128, "index_n_heads": 2, "index_topk": 64,
            "indexer_types": ["full", "shared", "shared", "full"])"),
         ends + 4 * (norms + latent) + 2 * indexer + 3 * dense + fourExperts + routerBias + expert,
         4 * latentCache + 2 * context * 128 * 2},
        // llama.cpp gives the index keys of 32 as many values.
        {"minimax_m3", "minimax-m3",
         tinyExpertsOf("minimax_m3", R"("dense_intermediate_size": 512, "shared_intermediate_size": 64,
            "moe_layer_freq": [0, 1, 1, 1], "sparse_attention_config": {"sparse_attention_freq": [0, 1, 1, 1],
            "sparse_index_dim": 32, "sparse_num_index_heads": 2})"),
         ends + 4 * (norms + attention + headNorms) + dense +
             3 * (fourExperts + routerBias + gated(64) + hidden * (64 + 32) + 32 + 32),
         4 * full + 3 * context * (32 + 32) * 2},
    };
}

} // namespace rigfit::fixtures
