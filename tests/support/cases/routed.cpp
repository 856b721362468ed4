#include "tests/support/familycases.h"

namespace rigfit::fixtures {

std::vector<FamilyCase> routedCases()
{
    using namespace tiny;
    constexpr Count mixer = 2 * norm + attention;
    return {
        {"olmoe", "olmoe", tinyExpertsOf("olmoe"), ends + 4 * (mixer + queries + keys + fourExperts), 4 * full},
        {"granitemoeshared", "granitemoe", tinyExpertsOf("granitemoeshared", R"("shared_intermediate_size": 64)"),
         ends + 4 * (mixer + fourExperts + gated(64)), 4 * full},
        {"phimoe", "phimoe",
         tinyExpertsOf("phimoe", R"("attention_bias": true, "lm_head_bias": true, "sliding_window": 128)"),
         ends + hidden + 1000 + 4 * (mixer + 2 * hidden + qkvBiases + hidden + fourExperts), 4 * full},
        {"hy_v3", "hy_v3", tinyExpertsOf("hy_v3", R"("num_nextn_predict_layers": 1)"),
         ends + 5 * (mixer + headNorms) + dense + 4 * (fourExperts + routerBias + expert) + predictor, 4 * full},
        {"bailing_moe", "bailingmoe2",
         tinyExpertsOf("bailing_moe", R"("first_k_dense_replace": 2, "num_shared_experts": 1,
            "moe_shared_expert_intermediate_size": 64, "num_nextn_predict_layers": 1)"),
         ends + 5 * (mixer + headNorms) + 2 * dense + 3 * (fourExperts + routerBias + gated(64)) + predictor, 5 * full},
        {"bailing_moe of the first generation", "bailingmoe",
         tinyExpertsOf("bailing_moe", R"("architectures": ["BailingMoeForCausalLM"], "num_shared_experts": 2)"),
         ends + 4 * (mixer + fourExperts + 2 * expert), 4 * full},
    };
}

} // namespace rigfit::fixtures
