#pragma once

#include "core/engine/layout.h"
#include "core/engine/scenario.h"

namespace rigfit::llamacpp {

/// Where llama.cpp puts things: its -ngl, --n-cpu-moe and --tensor-split.
struct Placement {
    std::optional<Count> gpuLayers; ///< all, if not given
    Count cpuMoeLayers = 0;
    std::vector<double> split; ///< by usable memory, if empty
    bool byTensor = false;     ///< every GPU takes a slice of each layer: equal ones, if `split` is empty
};

/// A machine with one memory keeps everything on its GPU.
Layout layoutFor(const Rig& rig, const SizedModel& sized, const Placement& placement);

/// The blocks that a file for MTP has and the plan's layers lack. They come last, and -ts counts them as layers.
Count blocksBeyondLayers(const Scenario& scenario);

std::vector<double> givenSplit(const Scenario& scenario);
Placement givenPlacement(const Scenario& scenario);

/// Gives the placement by hand.
void setPlacement(Settings& settings, const Placement& placement);

} // namespace rigfit::llamacpp
