#pragma once

#include <string_view>

namespace rigfit {

/// What a family's files may hold beyond those of a plain transformer. Each is a list for isListed(). A key or tensor
/// that is in none of its parts, and that no reader took, makes the model inexact.
struct FamilyPart {
    /// Keys of config.json that its reader need not read. One written as key=value is harmless only with that value.
    std::string_view configKeys;
    std::string_view ggufKeys; ///< without the architecture
    std::string_view tensors;  ///< without `blk.N.`
};

namespace parts {

constexpr FamilyPart latentAttention{"head_dim qk_head_dim num_key_value_heads",
                                     "attention.kv_lora_rank attention.q_lora_rank *_length_mla",
                                     "attn_q_a* attn_q_b.* attn_kv_a* attn_kv_b.* attn_k_b.* attn_v_b.*"};
constexpr FamilyPart indexer{
    "indexer_rope_*", "attention.indexer.head_count attention.indexer.key_length attention.indexer.top_k", "indexer.*"};
constexpr FamilyPart pooledKeys{"qk_rope_head_dim",
                                "attention.compress_* attention.output_group_count attention.output_lora_rank",
                                "attn_kv.* attn_output_a.* attn_output_b.* attn_compressor_* indexer_compressor_*"};
constexpr FamilyPart hyperConnections{"hc_sinkhorn_iters", "hyper_connection.* embedding_length_out",
                                      "hc_* output_hc_*"};
constexpr FamilyPart latentExperts{"", "moe_latent_size expert_latent_length", "ffn_latent_* ffn_routed_*"};
constexpr FamilyPart stateSpace{
    "chunk_size mamba_chunk_size time_step_* use_mamba_kernels mamba_conv_bias=true use_conv_bias=true mamba_d_head expand",
    "ssm.* full_attention_interval", "ssm_*"};
constexpr FamilyPart kimiDelta{"mla_use_nope kda_layers gate_lower_bound kda_lower_bound kda_safe_gate",
                               "ssm.conv_kernel kda.*", "ssm_*"};
constexpr FamilyPart shortConvolution{"block_dim block_use_swiglu=true conv_dim conv_dim_out num_heads use_pos_enc",
                                      "shortconv.*", "shortconv.* token_embd_norm.*"};
constexpr FamilyPart perLayerInputs{"vocab_size_per_layer_input",
                                    "attention.shared_kv_layers embedding_length_per_layer_input",
                                    "per_layer_* inp_gate.* proj.*"};

constexpr FamilyPart gatedQueries{"attn_output_gate=true output_gate_type"};
constexpr FamilyPart ling{"use_rmsnorm=true max_window_layers"};
constexpr FamilyPart cohere{
    "layer_switch order_of_interleaved_layers position_embedding_type use_embedding_sharing use_gated_activation=true use_parallel_block=true transformer_block_type=parallel"};

} // namespace parts

} // namespace rigfit
