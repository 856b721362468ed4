#pragma once

#include "app/cli/invocation.h"

namespace rigfit::commands {

void estimate(Invocation& run);
void compare(Invocation& run);
void rigs(Invocation& run);
void models(Invocation& run);
void cost(Invocation& run);
void command(Invocation& run);

void list(Invocation& run);
void catalogueEntry(Invocation& run);

void readLog(Invocation& run);
void calibrate(Invocation& run);
void detect(Invocation& run);

} // namespace rigfit::commands
