#pragma once

#include "core/engine/sizedmodel.h"
#include "core/hardware/rig.h"

namespace rigfit {

/// Where llama.cpp puts things: its -ngl, --n-cpu-moe and --tensor-split.
struct Placement {
    bool automatic = false;
    std::optional<Count> gpuLayers; ///< all, if not given
    Count cpuMoeLayers = 0;
    std::vector<double> split; ///< by usable memory, if empty

    bool operator==(const Placement&) const = default;
};

struct CacheTypes {
    CacheType keys = CacheType::F16;
    CacheType values = CacheType::F16;

    bool operator==(const CacheTypes&) const = default;
};

/// llama.cpp's own -ub.
constexpr Tokens usualMicroBatch(512);

/// Measured speed over expected speed, by calibrationKey.
using Calibrations = std::map<std::string, double>;

/// Everything that a plan depends on.
struct Scenario {
    SizedPtr sized;
    Rig rig;
    Tokens context{8192}; ///< of each sequence
    Count batch = 1;

    CacheType keyCache = CacheType::F16;
    CacheType valueCache = CacheType::F16;
    bool flashAttention = true;
    std::optional<Tokens> microBatch;
    bool unifiedCache = false;
    bool fullWindowCache = false;
    Placement placement;

    std::optional<Count> tensorParallel;
    double utilization = 0.92;
    std::optional<Count> maxSequences;

    double headroomPercent = 5;
    std::optional<Bytes> overhead;    ///< on each GPU, in place of the estimate
    std::optional<double> leastSpeed; ///< tok/s for each user, below which nothing is recommended
    std::optional<VisionTower> projector;
    SizedPtr draft;
    std::shared_ptr<const Calibrations> calibrations;

    const Model& model() const { return *sized->model; }
    Engine engine() const { return sized->engine; }
    const Quant& quant() const { return sized->quant; }

    bool exceedsTraining() const;
    Tokens activeMicroBatch() const;
    /// The types that the engine gives the cache when asked for these.
    CacheTypes activeCache() const;
    Count activeMaxSequences() const;
    /// The GPUs that share each layer: 1 except under vLLM, where by default it is the most that divide the heads.
    Count activeTensorParallel() const;

    bool operator==(const Scenario&) const = default;
};

/// Throws if a number is out of range, or the engine has no such combination of settings.
void validate(const Scenario& scenario);

/// These keep the scenario loadable: what the new model, engine or rig cannot take goes back to its default.
Scenario withQuant(Scenario scenario, const Quant& quant, Sizer& sizer);
Scenario withModel(Scenario scenario, const ModelPtr& model, Sizer& sizer);
Scenario withEngine(Scenario scenario, Engine engine, Sizer& sizer);
Scenario withGpus(Scenario scenario, std::vector<Gpu> gpus);

/// Whether vLLM can share this model's heads among so many GPUs.
bool dividesHeads(const SizedModel& sized, Count tensorParallel);
bool dividesHeads(const Attention& attention, Count gpus);

} // namespace rigfit
