#pragma once

#include "core/engine/sizedmodel.h"
#include "core/hardware/rig.h"

namespace rigfit {

/// A group of neighbouring GPUs that share the same layers, each with a slice of every matrix.
struct Stage {
    std::size_t firstGpu = 0;
    Count gpus = 1;
    Holding holding;
    std::vector<double> slices; ///< each GPU's part of every matrix, if they are not equal

    double sliceOf(Count gpu) const { return slices.empty() ? 1 / real(gpus) : slices[gpu]; }
};

/// Where a model is. A layer split has stages of one GPU, tensor parallelism one stage of several, and a pipeline both.
struct Layout {
    std::vector<Stage> stages; ///< of the first replica, in the order in which a token passes them
    Count replicas = 1;        ///< copies of those stages on the GPUs that follow, which share the batch
    bool pipelined = false;    ///< each stage has a part of the batch, so that all of them work at once
    Holding host;
    Count gpuLayers = 0;    ///< slots on the GPUs
    Count cpuMoeLayers = 0; ///< layers whose experts are in RAM, counted from the first

    /// Whether decoding reads weights from RAM.
    bool readsRam() const { return host.dense.readBytes + host.experts.readBytes > 0; }
    /// Whether it does so beside GPUs.
    bool offloads() const { return readsRam() && !stages.empty(); }
    Count tensorParallel() const { return stages.empty() ? 1 : stages.front().gpus; }
    Count pipelineStages() const { return pipelined ? std::max<Count>(std::ssize(stages), 1) : 1; }
    Count gpusInUse() const;
    /// Nothing for a GPU that no replica reaches.
    const Stage* stageOn(std::size_t gpu) const;
    /// The one that has the output matrix. Nothing if that is in RAM.
    const Stage* lastStage() const;
    /// One of the holdings' counts, as shares.
    std::vector<double> byStage(Count Holding::* count) const;
    /// As shares that give this layout.
    std::vector<double> slotsByStage() const { return byStage(&Holding::heldSlots); }
};

/// How an engine deals a model out.
struct Dealing {
    std::vector<double> shares; ///< of the GPUs' slots, one for each stage; none leaves everything in RAM
    Count gpusPerStage = 1;
    std::optional<Count> gpuLayers; ///< the last so many slots; all of them if not given
    Count cpuMoeLayers = 0;
    bool tablesInRam = false;
    bool copiesTiedOutput = false; ///< to the last stage, if the token table is elsewhere
};

/// Slot j of n goes to the first stage whose running share is above j / n, as in llama.cpp (src/llama-model.cpp).
Layout layOut(const SizedModel& sized, const Dealing& dealing);

/// A share for each GPU: those that are `given`, or else its usable memory.
std::vector<double> sharesOfGpus(const Rig& rig, std::span<const double> given = {});

/// Sums `bytesOfLayer(kind)` over the layers of a holding that own a cache.
template <typename BytesOfLayer>
Bytes sumOverCaches(const SizedModel& sized, const Holding& holding, BytesOfLayer bytesOfLayer)
{
    Bytes total;
    for (std::size_t index = 0; index < sized.cacheKinds.size(); ++index) {
        if (holding.cacheLayers[index] > 0 && sized.cacheKinds[index].ownsCache())
            total += bytesOfLayer(sized.cacheKinds[index]) * holding.cacheLayers[index];
    }
    return total;
}

} // namespace rigfit
