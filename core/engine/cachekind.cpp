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
    return headsOfShard(shards) * m_shape.keyDim + (pools() ? 0 : m_shape.indexerDim);
}

Count CacheKind::valueElements(Count shards) const
{
    return headsOfShard(shards) * m_shape.valueDim;
}

Bytes CacheKind::bytesPerToken(CacheTypes types, Count shards) const
{
    return cacheRowBytes(types.keys, keyElements(shards)) +
           cacheRowBytes(types.values, valueElements(shards) + m_shape.indexerValueDim);
}

Bytes CacheKind::bytesPerEntry(CacheTypes types) const
{
    return pools() ? cacheRowBytes(types.keys, m_shape.keyDim + m_shape.indexerDim) : Bytes();
}

Bytes CacheKind::bytesFor(CacheTypes types, Tokens context) const
{
    return bytesPerToken(types) * tokensInView(context).count() + bytesPerEntry(types) * entriesFor(context);
}

Bytes CacheKind::unpackedPerToken(CacheTypes types) const
{
    const Count width =
        (isQuantized(types.keys) ? m_shape.keyDim : 0) + (isQuantized(types.values) ? m_shape.valueDim : 0);
    return Bytes(2 * m_shape.kvHeads * width);
}

Bytes CacheKind::bytesRead(CacheTypes types, Tokens context, Count shards) const
{
    const Bytes attended = cacheRowBytes(types.keys, headsOfShard(shards) * m_shape.keyDim) +
                           cacheRowBytes(types.values, valueElements(shards));
    return cacheRowBytes(types.keys, m_shape.indexerDim) * keysScanned(context) + attended * keysAttended(context);
}

double CacheKind::operations(Tokens context) const
{
    const double scan = real(m_indexerHeads) * real(m_shape.indexerDim) * real(keysScanned(context));
    return 2 * (real(m_shape.heads * (m_shape.keyDim + attendedValueDim())) * real(keysAttended(context)) + scan);
}

Count CacheKind::keysScanned(Tokens context) const
{
    return pools() ? entriesFor(context) : tokensInView(context).count();
}

/// Sparse attention scans its small index keys, and then reads only those that it picks. A layer that pools reads its
/// whole window beside them.
Count CacheKind::keysAttended(Tokens context) const
{
    const Count scanned = keysScanned(context);
    const Count picked = m_shape.indexerPicks.isZero() ? scanned : std::min(scanned, m_shape.indexerPicks.count());
    return picked + (pools() ? tokensInView(context).count() : 0);
}

} // namespace rigfit
