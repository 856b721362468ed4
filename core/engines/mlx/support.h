#pragma once

#include "core/engine/scenario.h"

namespace rigfit::mlx {

constexpr std::string_view engineName = "MLX";

std::optional<Error> obstacleOf(const Scenario& scenario);

void addNotesOnModel(SizedModel& sized);
void addNotesOnScenario(const Scenario& scenario, std::vector<Note>& notes);

} // namespace rigfit::mlx
