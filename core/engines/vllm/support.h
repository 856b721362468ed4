#pragma once

#include "core/engine/scenario.h"

namespace rigfit::vllm {

/// Which devices and number formats vLLM runs. A device that the catalogue does not describe is taken to run them all.

constexpr const char* engineName = "vLLM";

std::optional<Error> obstacleOf(const Scenario& scenario);

/// What the user must install, or will get in place of what they chose.
void addSupportNotes(const Scenario& scenario, std::vector<Note>& notes);

/// The type of the activations, and of a cache that is not fp8.
CacheType numberTypeOf(const Scenario& scenario);

/// The types that the cache gets when asked for the scenario's: fp8, or the width of the activations.
CacheTypes cacheTypesOf(const Scenario& scenario);

bool needsFp8Cache(const Scenario& scenario);

} // namespace rigfit::vllm
