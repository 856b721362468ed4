#pragma once

#include "core/engine/scenario.h"

/// Where a setting has a meaning.
namespace rigfit::settingRules {

inline bool always(const Scenario& /*scenario*/)
{
    return true;
}

inline bool onLlamaCpp(const Scenario& scenario)
{
    return scenario.engine() == Engine::LlamaCpp;
}

inline bool onVllm(const Scenario& scenario)
{
    return scenario.engine() == Engine::Vllm;
}

inline bool notOnVllm(const Scenario& scenario)
{
    return !onVllm(scenario);
}

inline bool onRealEngine(const Scenario& scenario)
{
    return scenario.engine() != Engine::Generic;
}

inline bool withGpu(const Scenario& scenario)
{
    return !scenario.rig.gpus.empty();
}

inline bool withOneMemory(const Scenario& scenario)
{
    return scenario.rig.hasOneMemory();
}

inline bool withRam(const Scenario& scenario)
{
    return !withOneMemory(scenario) && (onLlamaCpp(scenario) || !withGpu(scenario));
}

inline bool canOffload(const Scenario& scenario)
{
    return withRam(scenario) && withGpu(scenario);
}

inline bool canMoveExperts(const Scenario& scenario)
{
    return canOffload(scenario) && scenario.sized->hasExperts();
}

inline bool canSplit(const Scenario& scenario)
{
    return onLlamaCpp(scenario) && scenario.rig.gpus.size() > 1;
}

inline bool onMac(const Scenario& scenario)
{
    return withGpu(scenario) && scenario.rig.gpus.front().device->vendor == Vendor::Apple;
}

inline bool withDraft(const Scenario& scenario)
{
    return scenario.draft != nullptr;
}

} // namespace rigfit::settingRules
