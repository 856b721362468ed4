#pragma once

#include "core/engine/command.h"

namespace rigfit {

using QuantNames = std::vector<std::string_view>;

/// The quants that an engine's users choose among, best first in each list.
struct QuantAdvice {
    std::vector<QuantNames> above; ///< steps above the start, each with stand-ins for a device that lacks it
    QuantNames start;
    QuantNames fourBits;
    QuantNames underFourBits;
    QuantNames usual; ///< those that most people would compare
};

enum class Kernels : std::uint8_t { Ggml, Vllm, Mlx };

/// The facts about an engine that need no scenario.
struct EngineTraits {
    std::string_view name;
    std::string_view release; ///< whose allocation is modelled; empty if it is no real program
    Kernels kernels = Kernels::Ggml;
    std::span<const Setting* const> settings;
    std::span<const Program> programs; ///< its own server first
    std::span<const CacheType> caches;
    CacheType eightBitCache = CacheType::Q8_0;
    bool takesUnequalCaches = true;
    bool takesProjector = true;
    bool takesDraft = true;
    bool loadsCheckpoints = false;       ///< as they are published, with any vision tower
    bool offloads = false;               ///< can keep weights in RAM beside GPUs
    bool loadsGguf = false;              ///< and so publishers' files from the Hub
    bool loadsTags = false;              ///< of Ollama's library
    const Setting* microBatch = nullptr; ///< for each of which, weights in RAM cross the bus
    const Setting* replicas = nullptr;   ///< copies of the model that share the users
};

/// How the engine would compute a scenario, as far as that bears on its speed.
struct Execution {
    CacheTypes cache;
    Tokens microBatch{512};
    bool flashAttention = true;
    bool attendsOnCpu = false;
    bool knownKernels = true;
    bool fastLink = false; ///< between the GPUs that share a layer
};

/// The size of one kind of layer's cache.
struct CacheSize {
    Tokens each;
    Count caches = 1;
    Count entries = 0; ///< of each cache of pooled keys
};

/// All that RigFit knows of one inference engine. Each is one constant object, listed in core/engines/registry.cpp.
class EngineModel {
public:
    EngineModel() = default;
    EngineModel(const EngineModel&) = delete;
    EngineModel& operator=(const EngineModel&) = delete;
    virtual ~EngineModel() = default;

    virtual const EngineTraits& traits() const = 0;
    std::string name() const { return std::string(traits().name); }
    bool takes(CacheType type) const;

    /// Its declaration of a key, if it has one.
    const Setting* setting(std::string_view key) const;

    // Models

    /// All that it can be asked to load, widest first.
    virtual std::vector<Quant> quants(const Model& model) const = 0;
    virtual bool loadsFormat(std::string_view checkpointFormat) const = 0;
    virtual std::string defaultQuantName(const Model& model) const = 0;
    virtual QuantAdvice quantAdvice(const Model& model) const = 0;
    /// For each layer, the attention that it keeps a cache for. By default, that of the layers that it loads.
    /// An engine that places each pass of a looped model by itself lists the layers once for each pass.
    virtual std::vector<std::optional<Attention>> cachesOf(const Model& model) const;
    /// Whether it loads this tensor of a next-token block even without MTP.
    virtual bool alwaysLoads(const Model& /*model*/, const Tensor& /*tensor*/) const { return false; }
    virtual void addModelNotes(SizedModel& /*sized*/) const {}
    /// One that it loads unasked.
    virtual std::optional<VisionTower> ownProjector(const Model& /*model*/) const { return std::nullopt; }

    // Checks

    /// Throws if it has no such combination of settings.
    virtual void validate(const Scenario& /*scenario*/) const {}
    /// Resets what a new model or rig has made unusable.
    virtual void mend(Scenario& /*scenario*/) const {}
    /// Why it cannot run a valid scenario at all, whatever the memory. Such a scenario can still be stored and shown.
    std::optional<Error> obstacleTo(const Scenario& scenario) const;
    /// What is doubtful about a scenario, beyond its model and the settings that are ignored.
    virtual void addNotes(const Scenario& /*scenario*/, const Usage& /*usage*/, std::vector<Note>& /*notes*/) const {}

    // Plans

    virtual Layout place(const Scenario& scenario) const = 0;
    /// For sequences of `context` tokens. It never falls as the context grows.
    virtual Usage allocate(const Scenario& scenario, const Layout& layout, Tokens context) const = 0;
    virtual Execution execution(const Scenario& scenario) const = 0;
    /// By default, what the layer can see of each sequence.
    virtual CacheSize cellsOf(const Scenario& scenario, const CacheKind& kind) const;
    /// The scenario's settings, with what the engine worked out for itself given in its place.
    virtual Settings spelledOut(const Scenario& scenario, const Layout& layout, const Usage& usage) const;

    /// What it decides for itself in this plan, and why.
    virtual std::vector<Note> choices(const Scenario& /*scenario*/, const Layout& /*layout*/) const { return {}; }

    // Automatic placement

    /// The scenario with its placement left to the engine, if that can move weights to RAM.
    virtual std::optional<Scenario> placedAutomatically(const Scenario& /*scenario*/) const { return std::nullopt; }
    /// A scenario that is placed by hand with so many more `steps` in RAM: first a layer's experts each, then a layer.
    /// Twice its slots are all that there is to move.
    virtual std::optional<Scenario> withMoreInRam(const Scenario& /*scenario*/, Count /*steps*/) const
    {
        return std::nullopt;
    }
    /// The scenario spread in another way, if the usual one would waste some of its GPUs.
    virtual std::optional<Scenario> onEveryGpu(const Scenario& /*scenario*/) const { return std::nullopt; }
    /// Whether the layout depends on the context.
    virtual bool placesItself(const Scenario& /*scenario*/) const { return false; }
    /// Whether any layout that it would choose among has a verdict no worse than `worst`.
    virtual bool canHold(const Scenario& scenario, Verdict worst) const;

private:
    virtual std::optional<Error> ownObstacle(const Scenario& /*scenario*/) const { return std::nullopt; }
};

} // namespace rigfit
