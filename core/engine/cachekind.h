#pragma once

#include "core/engine/cachetype.h"
#include "core/model/model.h"

namespace rigfit {

/// The cache of one kind of layer: what it stores, what a step reads of it, and what attending to it computes. An
/// engine adds only its own padding. `shards` is the number of GPUs that share the layer, and sizes are for each.
class CacheKind {
public:
    explicit CacheKind(const Attention& shape, Count indexerHeads = 0) : m_shape(shape), m_indexerHeads(indexerHeads) {}

    const Attention& shape() const { return m_shape; }
    bool slides() const { return !m_shape.window.isZero(); }
    /// If not, it reads an earlier layer's.
    bool ownsCache() const { return !m_shape.sharesCache; }
    bool isLatent() const { return m_shape.isLatent(); }
    bool pools() const { return m_shape.compression > 0; }
    Count indexerHeads() const { return m_indexerHeads; }
    /// Whether so many GPUs can each take whole heads. With fewer KV heads than GPUs, each keeps a copy of one.
    bool dividesAmong(Count shards) const;

    Count keyElements(Count shards = 1) const;
    Count valueElements(Count shards = 1) const;
    Bytes bytesPerToken(CacheTypes types, Count shards = 1) const;
    /// Of the second cache of a layer that pools its older tokens.
    Bytes bytesPerEntry(CacheTypes types) const;
    Count entriesFor(Tokens context) const
    {
        return pools() ? divideRoundingUp(context.count(), m_shape.compression) : 0;
    }
    /// The least that one sequence needs.
    Bytes bytesFor(CacheTypes types, Tokens context) const;
    /// One token's quantized keys and values at 16 bits, as a kernel unpacks them.
    Bytes unpackedPerToken(CacheTypes types) const;

    /// The tokens of a sequence that the layer can still see.
    Tokens tokensInView(Tokens context) const { return slides() ? std::min(context, m_shape.window) : context; }

    /// These are for one step of one sequence.
    Bytes bytesRead(CacheTypes types, Tokens context, Count shards = 1) const;
    double operations(Tokens context) const;

    bool operator==(const CacheKind&) const = default;

private:
    Count headsOfShard(Count shards) const
    {
        return shards == 1 ? m_shape.kvHeads : divideRoundingUp(m_shape.kvHeads, shards);
    }
    Count keysScanned(Tokens context) const;
    Count keysAttended(Tokens context) const;
    /// A latent vector serves as the values too.
    Count attendedValueDim() const { return isLatent() ? m_shape.keyDim : m_shape.valueDim; }

    Attention m_shape;
    Count m_indexerHeads;
};

} // namespace rigfit
