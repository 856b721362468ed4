#pragma once

#include "core/engine/request.h"

namespace rigfit {

/// Typical requests, for people who do not know their own.
enum class UseCase : std::uint8_t { Chat, CodingAgent, LongDocuments };
inline constexpr std::array useCases{UseCase::Chat, UseCase::CodingAgent, UseCase::LongDocuments};

struct Preset {
    Tokens prompt;
    Tokens answer;
    Task task;
};

Preset presetOf(UseCase use);

/// The one that has the scenario's lengths, if any.
std::optional<UseCase> useCaseOf(const Scenario& scenario);

/// With the preset's lengths and task, and room for them.
Scenario withUseCase(Scenario scenario, UseCase use);

/// Raises a context that is too short for the request, though not beyond the trained one.
Scenario withRoomForRequest(Scenario scenario);

} // namespace rigfit
