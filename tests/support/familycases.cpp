#include "tests/support/familycases.h"

#include "tests/support/fixtures.h"

#include <algorithm>
#include <iterator>

namespace rigfit::fixtures {

std::string tinyConfigOf(std::string_view modelType, std::string_view changes)
{
    return tinyConfig(R"("model_type": ")" + std::string(modelType) + (changes.empty() ? "\"" : "\", ") +
                      std::string(changes));
}

std::string tinyExpertsOf(std::string_view modelType, std::string_view changes)
{
    const std::string experts = R"("num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 128)";
    return tinyConfigOf(modelType, changes.empty() ? experts : experts + ", " + std::string(changes));
}

std::string tinyLatentOf(std::string_view modelType, std::string_view changes)
{
    return tinyExpertsOf(modelType,
                         R"("kv_lora_rank": 96, "qk_rope_head_dim": 32, "qk_nope_head_dim": 64, "v_head_dim": 64, )" +
                             std::string(changes));
}

std::string tinyPoolingConfig()
{
    return tinyExpertsOf("deepseek_v4", R"("intermediate_size": null, "num_key_value_heads": 1, "q_lora_rank": 32,
        "o_groups": 2, "o_lora_rank": 32, "index_n_heads": 2, "index_head_dim": 32,
        "compress_ratios": [0, 4, 128, 4], "num_hash_layers": 1)");
}

std::string tinyParams(std::string_view more)
{
    return R"({"dim": 256, "n_layers": 4, "head_dim": 64, "hidden_dim": 512, "n_heads": 4, "n_kv_heads": 2,
        "vocab_size": 1000, "norm_eps": 1e-5, "max_seq_len": 8192)" +
           (more.empty() ? "" : ", " + std::string(more)) + '}';
}

const std::vector<FamilyCase>& familyCases()
{
    static const std::vector<FamilyCase> all = [] {
        std::vector<FamilyCase> joined;
        for (const auto list : {
                 denseCases,
                 llamaLikeCases,
                 gemmaCases,
                 expertCases,
                 routedCases,
                 windowedCases,
                 hybridCases,
                 latentCases,
                 sparseCases,
             })
            std::ranges::move(list(), std::back_inserter(joined));
        return joined;
    }();
    return all;
}

} // namespace rigfit::fixtures
