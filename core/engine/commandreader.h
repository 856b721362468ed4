#pragma once

#include "core/engine/flags.h"

namespace rigfit {

/// A model as a command names it: a path, a Hub repository with or without :QUANT, an address or a tag.
struct ModelArgument {
    std::string name;
    std::string quant;      ///< that the engine is told to load it as
    std::string numberType; ///< likewise, if it is not quantized
    bool mayBePath = true;
};

/// What a command loads. The caller finds them.
struct CommandFiles {
    ModelArgument model;
    ModelArgument draft;
    std::string projector;
    bool fetchesProjector = false; ///< the model's own, if it has one
};

/// Reads one program's command line, with that program's defaults for what the line leaves out.
struct CommandReader {
    std::string_view programs; ///< a list for isListed() of what starts it: files, Python modules and container images
    FlagKinds kinds;
    CommandFiles (*files)(Flags& flags);
    /// The scenario has its models and its rig, and default settings.
    void (*apply)(Flags& flags, Scenario& scenario);
    /// What the program decides as it starts, given all the rest. `mayChooseContext` is false if the user has chosen.
    void (*settle)(Flags& flags, Scenario& scenario, bool mayChooseContext) = nullptr;
    bool readsModelfile = false;
};

/// Leaves the rig with the GPUs that a flag lists, as `0,1` or `CUDA0,CUDA1`.
void useListedGpus(Flags& flags, std::string_view names, Scenario& scenario);
void useGpus(Flags& flags, const std::vector<std::size_t>& places, Scenario& scenario);

/// Leaves `type` as it is if the flag is not given.
void readCacheType(Flags& flags, std::string_view names, const EngineModel& engine, CacheType& type);

/// Gives a setting the flag's number, if there is one.
void readSetting(Flags& flags, std::string_view names, const Setting& setting, Scenario& scenario);

/// The tokens drafted in a step, which mean nothing until the scenario speculates.
void readDraftTokens(Flags& flags, std::string_view names, Scenario& scenario);

/// The most that a program takes when it is given no context. The scenario's own, if the model's is not known.
Tokens trainedContextOf(const Scenario& scenario);

} // namespace rigfit
