#pragma once

#include "core/engine/layout.h"

namespace rigfit {

enum class Verdict : std::uint8_t { Fits, Tight, TooBig };
constexpr Names<Verdict, 3> verdictNames{{"fits", "tight", "too-big"}};

/// What one memory holds.
struct Memory {
    Bytes usable;
    Bytes weights;
    Bytes kv;
    Bytes state;
    Bytes compute;
    Bytes overhead; ///< includes the compute buffer
    Bytes projector;
    Bytes draft;

    Bytes cache() const { return kv + state; }
    Bytes used() const { return weights + cache() + overhead + projector + draft; }
    Bytes free() const { return usable - used(); }
    /// Used over usable.
    double load() const { return used().real() / std::max(usable.real(), 1.0); }
    Memory& operator+=(const Memory& other);
};

/// vLLM's KV pool, and what is taken from its budget before it.
struct Pool {
    Bytes bytes;       ///< on each GPU
    Bytes perSequence; ///< at full context, on each GPU
    double sequences = 0;
    double utilization = 0; ///< as asked, or less where vLLM would refuse to start with that
    Bytes nonTorch;
    Bytes graphs;
};

struct Usage {
    std::vector<Memory> gpus;
    Memory host;
    std::optional<Pool> pool;
    Verdict verdict = Verdict::Fits;
    std::optional<std::size_t> fullestGpu; ///< nothing when RAM is fuller than any GPU

    const Memory& fullest() const { return fullestGpu ? gpus[*fullestGpu] : host; }
    Memory onGpus() const;
    Memory total() const;
};

Verdict verdictOf(const Memory& memory, double headroomPercent);

/// What the engine allocates for sequences of `context` tokens. It never falls as the context grows.
Usage allocate(const Scenario& scenario, const Layout& layout, Tokens context);

/// max(1.2 GB, 7% of the weights): the rule of thumb, for when the engine or the model's shape is unknown.
Bytes genericOverhead(Bytes weights);

} // namespace rigfit
