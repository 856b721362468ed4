#pragma once

#include "core/engine/scenario.h"

namespace rigfit {

/// The part of a model that one memory holds. None of it depends on the context.
struct Holding {
    WeightGroup dense;
    WeightGroup experts;
    Bytes tables;                   ///< lookup tables, and the copy of one that serves as output matrix
    Bytes state;                    ///< of one sequence
    std::vector<Count> cacheLayers; ///< how many of each of SizedModel::cacheKinds
    Count heldSlots = 0;            ///< layers, with the output as one more
    Count layers = 0;
    Count expertLayers = 0;
    Count recurrentLayers = 0;

    Bytes weights() const { return dense.bytes + experts.bytes + tables; }
};

struct Layout {
    /// Under tensor parallelism the first holds everything, and stands for all GPUs that share it.
    std::vector<Holding> gpus;
    Holding host;
    Count tensorParallel = 1;
    Count gpuLayers = 0;    ///< as -ngl counts them
    Count cpuMoeLayers = 0; ///< 0 when that moves nothing

    /// Whether decoding reads weights from RAM.
    bool readsRam() const { return host.dense.readBytes + host.experts.readBytes > 0; }
    /// Whether it does so beside GPUs.
    bool offloads() const { return readsRam() && !gpus.empty(); }
    Count gpusInUse() const;
    /// As a tensor split that gives this layout.
    std::vector<double> slotsByGpu() const;
};

/// llama.cpp has a slot for each block, and one more for the output matrix.
inline Count slotCount(const SizedModel& sized)
{
    return std::ssize(sized.layers) + 1;
}

/// Places the model as `placement` says, by llama.cpp's rules (src/llama-model.cpp). Other engines, and machines with
/// one memory, keep everything on the GPUs.
Layout layOut(const Scenario& scenario, const SizedModel& sized, const Placement& placement);

} // namespace rigfit
