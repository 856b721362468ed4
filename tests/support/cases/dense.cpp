#include "tests/support/familycases.h"

namespace rigfit::fixtures {

std::vector<FamilyCase> denseCases()
{
    using namespace tiny;
    return {
        {"llama", "llama", tinyConfigOf("llama"), ends + 4 * llamaLayer, 4 * full},
        {"llama with biases and stretched positions", "llama",
         tinyConfigOf("llama", R"("attention_bias": true, "mlp_bias": true,
            "tie_word_embeddings": true, "rope_scaling": {"rope_type": "llama3"})"),
         tiedEnds + 32 + 4 * (llamaLayer + qkvBiases + hidden + 512 + 512 + hidden), 4 * full},
        {"mistral", "llama", tinyConfigOf("mistral", R"("sliding_window": 128)"), ends + 4 * llamaLayer, 4 * full},
        {"mixtral", "llama", tinyConfigOf("mixtral", R"("num_local_experts": 4)"),
         ends + 4 * (2 * norm + attention + routed(4, 512)), 4 * full},
        {"granite", "granite", tinyConfigOf("granite"), ends + 4 * llamaLayer, 4 * full},
        {"smollm3", "smollm3", tinyConfigOf("smollm3"), tiedEnds + 4 * llamaLayer, 4 * full},
        // Heads of 128 by default.
        {"ministral3", "mistral3", tinyConfigOf("ministral3", R"("head_dim": null)"),
         ends + 4 * (llamaLayer + attention), 8 * full},
        {"qwen2", "qwen2",
         tinyConfigOf("qwen2", R"("use_sliding_window": true, "max_window_layers": 2, "sliding_window": 128)"),
         ends + 4 * (llamaLayer + qkvBiases), 4 * full},
        {"qwen2_5_vl", "qwen2vl", tinyConfigOf("qwen2_5_vl"), ends + 4 * (llamaLayer + qkvBiases), 4 * full},
        {"qwen3", "qwen3", tinyConfigOf("qwen3"), ends + 4 * (llamaLayer + headNorms), 4 * full},
        {"qwen3_vl_text", "qwen3vl", tinyConfigOf("qwen3_vl_text"), ends + 4 * (llamaLayer + headNorms), 4 * full},
        {"phi3", "phi3", tinyConfigOf("phi3", R"("sliding_window": 128)"), ends + 4 * llamaLayer, 4 * full},
        {"chatglm", "chatglm", tinyConfigOf("chatglm", R"("num_key_value_heads": null, "multi_query_attention": true,
            "multi_query_group_num": 2, "add_qkv_bias": true)"),
         ends + 4 * (llamaLayer + qkvBiases), 4 * full},
        {"cohere2", "cohere2", tinyConfigOf("cohere2", R"("sliding_window": 128)"),
         tiedEnds + 4 * (norm + attention + dense), full + 3 * window},
        {"olmo2", "olmo2", tinyConfigOf("olmo2"), ends + 4 * (llamaLayer + queries + keys), 4 * full},
        {"olmo3", "olmo2", tinyConfigOf("olmo3", R"("sliding_window": 128)"), ends + 4 * (llamaLayer + queries + keys),
         full + 3 * window},
        {"muse_glimmer_text", "muse-glimmer", tinyConfigOf("muse_glimmer_text", R"("sliding_window": 128)"),
         ends + 4 * (llamaLayer + 2 * norm + headNorms + hidden * queries), full + 3 * window},
        // One KV head, one norm with a bias, and two matrices of four times the hidden size.
        {"falcon", "falcon", tinyConfigOf("falcon", R"("num_key_value_heads": null, "intermediate_size": null)"),
         tiedEnds + hidden + 4 * (norm + hidden + hidden * (2 * queries + 64 + 64) + 2 * hidden * 1024), 2 * full},
        {"nemotron-nas", "deci",
         tinyConfigOf("nemotron-nas", R"("num_hidden_layers": 2, "intermediate_size": null, "block_configs": [
            {"attention": {"n_heads_in_group": 2}, "ffn": {"ffn_mult": 3}},
            {"attention": {"no_op": true}, "ffn": {"replace_with_linear": true}}])"),
         ends + llamaLayer + norm + hidden * hidden, full},
    };
}

} // namespace rigfit::fixtures
