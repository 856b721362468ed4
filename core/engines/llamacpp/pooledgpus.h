#pragma once

#include "core/engines/llamacpp/allocation.h"
#include "core/engines/llamacpp/placement.h"

namespace rigfit::llamacpp {

/// The GPUs of a rig as one, with the speed of the fastest and the room of all. No split of a placement holds more or
/// runs faster, so what fails here needs no split to be looked for.
class PooledGpus {
public:
    /// `byRank` has the GPUs, fastest first. `goal` is the worst verdict that one may get.
    PooledGpus(const Scenario& scenario, std::span<const std::size_t> byRank, Verdict goal, Allocator allocate);

    /// What the fastest `used` GPUs would hold between them, out of the room that their overheads leave.
    Memory memoryFor(const Placement& placement, std::size_t used) const;
    bool hold(const Placement& placement, std::size_t used) const
    {
        return memoryFor(placement, used).free() >= Bytes();
    }
    const Scenario& asOneGpu() const { return m_asOneGpu; }
    Usage usageAsOne(const Placement& placement) const;

private:
    Scenario m_asOneGpu;
    Allocator m_allocate;
    std::vector<Bytes> m_roomOfFastest; ///< of the fastest so many
};

} // namespace rigfit::llamacpp
