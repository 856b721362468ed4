#include "core/engine/cachekind.h"

#include <algorithm>

namespace rigfit {

bool CacheKind::dividesAmong(Count shards) const
{
    const Count kvHeads = m_shape.kvHeads;
    return kvHeads == 0 || (m_shape.heads % shards == 0 && (kvHeads % shards == 0 || shards % kvHeads == 0));
}

Count CacheKind::keyElements(Count shards) const
{
    return headsOfShard(shards) * m_shape.keyDim + m_shape.indexerDim;
}

Count CacheKind::valueElements(Count shards) const
{
    return headsOfShard(shards) * m_shape.valueDim;
}

Bytes CacheKind::bytesPerToken(CacheTypes types, Count shards) const
{
    return cacheRowBytes(types.keys, keyElements(shards)) + cacheRowBytes(types.values, valueElements(shards));
}

Bytes CacheKind::unpackedPerToken(CacheTypes types) const
{
    const Count width =
        (isQuantized(types.keys) ? m_shape.keyDim : 0) + (isQuantized(types.values) ? attendedValueDim() : 0);
    return Bytes(2 * m_shape.kvHeads * width);
}

Bytes CacheKind::bytesRead(CacheTypes types, Tokens context, Count shards) const
{
    const Bytes index = cacheRowBytes(types.keys, m_shape.indexerDim);
    return index * tokensInView(context).count() +
           (bytesPerToken(types, shards) - index) * tokensPicked(context).count();
}

double CacheKind::operations(Tokens context) const
{
    const double scan = real(m_indexerHeads) * real(m_shape.indexerDim) * tokensInView(context).real();
    return 2 * (real(m_shape.heads * (m_shape.keyDim + attendedValueDim())) * tokensPicked(context).real() + scan);
}

/// Sparse attention scans its small index keys, and then reads only the tokens that it picks.
Tokens CacheKind::tokensPicked(Tokens context) const
{
    const Tokens seen = tokensInView(context);
    return m_shape.indexerPicks.isZero() ? seen : std::min(seen, m_shape.indexerPicks);
}

} // namespace rigfit
