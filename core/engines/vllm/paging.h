#pragma once

#include "core/engine/usage.h"

namespace rigfit::vllm {

/// How one model's cache is cut into pages, on one GPU of a stage (vllm/v1/kv_cache_interface.py).
class Paging {
public:
    Paging(const SizedModel& sized, const Stage& stage, CacheTypes types);

    /// `batched` is max_num_batched_tokens, and `drafted` the tokens that speculation writes ahead.
    Memory ofSequence(Tokens context, Tokens batched, Count drafted) const;
    /// Nothing for a model with no recurrent state.
    std::optional<Count> stateBlocksIn(Bytes pool) const;

private:
    Bytes ofToken(const CacheKind& kind) const { return kind.bytesPerToken(m_types, m_stage.gpus); }

    const SizedModel& m_sized;
    const Stage& m_stage;
    CacheTypes m_types;
    Count m_group;
    Count m_blockTokens;
    Bytes m_statePage;
};

} // namespace rigfit::vllm
