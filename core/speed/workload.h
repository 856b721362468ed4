#pragma once

#include "core/engine/enginemodel.h"

namespace rigfit {

/// What one decoding step asks of the GPUs, or of the CPU. Times are in seconds at the data sheet's bandwidth or FP32
/// rate, summed over devices that work one after another.
struct Work {
    double denseRead = 0;
    double expertRead = 0;          ///< the experts of one token
    double stackedMemoryRead = 0;   ///< the part of those two that is from HBM
    double allExperts = 0;          ///< were every expert read
    double cacheRead = 0;           ///< of all sequences
    double stateTraffic = 0;        ///< recurrent state, read and written
    double matrixMath = 0;          ///< for one token
    double attentionMath = 0;       ///< of all sequences
    double promptAttentionMath = 0; ///< for the middle token of a prompt that fills the context
    double layers = 0;
    double expertLayers = 0;
    double oldGpuLayers = 0;
    double intelLayers = 0;

    double leastTime() const { return denseRead + expertRead + cacheRead + stateTraffic; }
};

struct Workload {
    Execution execution;
    Work gpu;
    Work host;
    Count sequences = 1;    ///< that run at once
    double cacheToCpu = 0;  ///< seconds to bring the GPUs' cache to the CPU, where they cannot attend to it
    double weightBytes = 0; ///< read in the step, wherever they are
    double cacheBytes = 0;  ///< with the recurrent state

    /// tok/s of each sequence that no software can beat without speculating. Sequences may all pick the same experts.
    double ceiling() const { return 1 / (gpu.leastTime() + host.leastTime()); }
};

Workload workloadOf(const Scenario& scenario, const Layout& layout, Tokens context, Count sequences);

} // namespace rigfit
