#pragma once

#include "core/engine/layout.h"
#include "core/engine/scenario.h"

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
    Bytes overheadBesideCheckpoints() const { return overhead - checkpoints; }
    Bytes overheadBesideCompute() const { return overhead - compute - checkpoints; }
    Bytes weightsAndOverhead() const { return weights + overhead; }
    /// Used over usable.
    double load() const { return used().real() / std::max(usable.real(), 1.0); }
    Memory& operator+=(const Memory& other);
};

/// The cache of an engine that takes a share of each GPU at the start, and queues the requests that do not fit in it.
struct Pool {
    Bytes bytes;          ///< on each GPU; in a pipeline, of the stage that holds the fewest sequences
    Bytes perSequence;    ///< at full context, on each GPU
    double sequences = 0; ///< that all replicas hold
    std::size_t gpu = 0;  ///< one whose pool that is

    Count maxSequences = 0;           ///< as asked, or by default no more than can start
    std::optional<Count> stateBlocks; ///< of a recurrent model, which needs one for each of those to start
    double utilization = 0;           ///< as asked, or less where the engine would refuse to start with that

    bool hasBlocksToStart() const { return stateBlocks.value_or(maxSequences) >= maxSequences; }
};

/// What an engine that reserves nothing holds, beyond weights and cache, during the last step of a full prompt.
struct Prefill {
    Tokens step;
    Bytes activations;
    Bytes windows; ///< the step's own tokens, which window layers keep beside their window

    /// Of the layer with the largest attention scores; all 0 where fused kernels store none.
    Count heads = 0;
    Tokens attended;
    Count scoreArrays = 0;

    Bytes bufferLimit; ///< the most that the device gives in one piece

    Bytes scoreArray() const { return Bytes(2) * heads * step.count() * attended.count(); }
    Bytes scores() const { return scoreArray() * scoreArrays; }
    Bytes total() const { return activations + windows + scores(); }
    bool exceedsBufferLimit() const { return scoreArray() > bufferLimit; }
};

/// How the overhead was worked out.
enum class OverheadRule : std::uint8_t {
    Given,
    RuleOfThumb,
    AtLeastRuleOfThumb,
    PrefillScratch,
    ComputeAndRuntime,
    ActivationsAndGraphs
};

struct Usage {
    std::vector<Memory> gpus;
    Memory host;
    std::optional<Pool> pool;
    std::optional<Prefill> prefill;
    Count running = 0;          ///< of the batch, at once; if it is too big, as many as the engine would take
    double headroomPercent = 0; ///< that the verdict keeps free
    OverheadRule overheadRule = OverheadRule::RuleOfThumb;
    Verdict verdict = Verdict::Fits;
    std::optional<std::size_t> fullestGpu; ///< nothing when RAM is fuller than any GPU

    /// A GPU's, or RAM's.
    const Memory& memory(std::optional<std::size_t> gpu) const { return gpu ? gpus[*gpu] : host; }
    const Memory& fullest() const { return memory(fullestGpu); }
    /// Nothing with no GPU.
    std::optional<std::size_t> mostLoadedGpu() const;
    /// The one that limits the pool, which need not be the most loaded; without a pool, the most loaded.
    std::optional<std::size_t> tightestGpu() const { return pool ? pool->gpu : mostLoadedGpu(); }
    /// That GPU, unless it is RAM that keeps the plan from fitting.
    std::optional<std::size_t> decidingGpu() const
    {
        return pool || verdict == Verdict::Fits ? tightestGpu() : fullestGpu;
    }
    /// The worst verdict under which the whole batch runs. With a pool, "tight" means that part of it waits.
    Verdict worstThatRuns() const { return pool ? Verdict::Fits : Verdict::Tight; }
    /// For one of its memories alone. The GPUs that hold a pool share its verdict.
    Verdict verdictOn(std::optional<std::size_t> gpu) const;
    /// Whether one buffer is too large for the device, although there is memory enough for all of them.
    bool failsOnOneBuffer() const
    {
        return prefill && prefill->exceedsBufferLimit() && fullest().used() <= fullest().usable;
    }
    /// The share of a memory that may be used for a verdict no worse than this.
    double fillFor(Verdict worst) const { return worst == Verdict::Fits ? 1 - headroomPercent / 100 : 1; }
    /// What it could still take, and fit.
    Bytes spareIn(const Memory& one) const { return one.usable.scaled(fillFor(Verdict::Fits)) - one.used(); }
    Memory onGpus() const;
    Memory total() const;

    /// Where overhead is estimated: the GPUs, or RAM if there are none.
    std::span<Memory> working() { return gpus.empty() ? std::span(&host, 1) : std::span(gpus); }
    void findFullest();
};

Verdict verdictOf(const Memory& memory, double headroomPercent);

/// For an engine that allocates as it goes: adds the projector and the usable memory, and gives the verdict.
void judge(const Scenario& scenario, Usage& usage, bool flashAttention);

/// Adds what a draft model takes. It shares the runtime's context with the main one.
void addDraft(const Usage& draft, Usage& usage);

/// max(1.2 GB, 7% of the weights): the rule of thumb, for when the engine or the model's shape is unknown.
Bytes genericOverhead(Bytes weights);
/// For a typed-in model, much of whose working memory is unknown.
OverheadRule raiseToRuleOfThumb(Memory& memory);

} // namespace rigfit
