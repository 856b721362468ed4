#pragma once

#include "core/engine/usage.h"

namespace rigfit::vllm {

/// How one model's cache is cut into pages, on one GPU of a stage (vllm/v1/kv_cache_interface.py).
class Paging {
public:
    Paging(const SizedModel& sized, const Stage& stage, CacheTypes types);

    /// `inFlight` is the tokens of all the batches that are being computed, and `drafted` those that speculation writes
    /// ahead.
    Memory ofSequence(Tokens context, Tokens inFlight, Count drafted) const;
    /// 0 for a stage with no recurrent state.
    Bytes stateBlock() const { return m_statePage * m_group; }

private:
    static constexpr Count usualBlockTokens = 16;

    Bytes ofToken(const CacheKind& kind) const { return kind.bytesPerToken(m_types, m_stage.gpus); }

    const SizedModel& m_sized;
    const Stage& m_stage;
    CacheTypes m_types;
    Count m_group;
    Count m_blockTokens = usualBlockTokens;
    Bytes m_statePage;
};

} // namespace rigfit::vllm
