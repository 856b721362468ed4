#pragma once

#include "core/engine/layout.h"

#include <algorithm>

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
    Bytes checkpoints;
    Bytes overhead; ///< includes the compute buffer and the checkpoints
    Bytes projector;
    Bytes draft;

    Bytes cache() const { return kv + state; }
    Bytes used() const { return weights + cache() + overhead + projector + draft; }
    Bytes free() const { return usable - used(); }
    /// How far it is from full, on whichever side.
    Bytes margin() const { return std::max(free(), used() - usable); }
    Bytes overheadBesideCompute() const { return overhead - compute - checkpoints; }
    Bytes weightsAndOverhead() const { return weights + overhead; }
    /// Used over usable.
    double load() const { return used().real() / std::max(usable.real(), 1.0); }
    Memory& operator+=(const Memory& other);
};

/// vLLM's KV pool, and what is taken from its budget before it.
struct Pool {
    Bytes bytes;       ///< on each GPU
    Bytes perSequence; ///< at full context, on each GPU
    double sequences = 0;
    Count running = 0;                ///< of the batch, at once
    Count maxSequences = 0;           ///< as asked, or by default no more than can start
    std::optional<Count> stateBlocks; ///< of a recurrent model, which needs one for each of those to start
    double utilization = 0;           ///< as asked, or less where vLLM would refuse to start with that
    Bytes nonTorch;
    Bytes graphs;
};

struct Usage {
    std::vector<Memory> gpus;
    Memory host;
    std::optional<Pool> pool;
    Verdict verdict = Verdict::Fits;
    std::optional<std::size_t> fullestGpu; ///< nothing when RAM is fuller than any GPU

    /// A GPU's, or RAM's.
    const Memory& memory(std::optional<std::size_t> gpu) const { return gpu ? gpus[*gpu] : host; }
    const Memory& fullest() const { return memory(fullestGpu); }
    /// Nothing with no GPU.
    std::optional<std::size_t> mostLoadedGpu() const;
    /// The most loaded GPU, unless it is RAM that keeps the plan from fitting.
    std::optional<std::size_t> decidingGpu() const { return verdict == Verdict::Fits ? mostLoadedGpu() : fullestGpu; }
    /// The worst verdict under which the whole batch runs. Under vLLM "tight" means that part of it waits.
    Verdict worstThatRuns() const { return pool ? Verdict::Fits : Verdict::Tight; }
    /// For one of its memories alone. Under vLLM the GPUs that hold the model share the pool's.
    Verdict verdictOn(std::optional<std::size_t> gpu, double headroomPercent) const;
    Memory onGpus() const;
    Memory total() const;
};

Verdict verdictOf(const Memory& memory, double headroomPercent);

/// What the engine allocates for sequences of `context` tokens. It never falls as the context grows.
Usage allocate(const Scenario& scenario, const Layout& layout, Tokens context);

/// max(1.2 GB, 7% of the weights): the rule of thumb, for when the engine or the model's shape is unknown.
Bytes genericOverhead(Bytes weights);

} // namespace rigfit
