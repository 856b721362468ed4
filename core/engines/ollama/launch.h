#pragma once

#include "core/engine/command.h"

namespace rigfit::ollama {

/// Added to a tag to name the model that the Modelfile makes of it.
constexpr std::string_view madeSuffix = "-rigfit";

/// The library's tag of a computed mix's name, if there is one.
const PublishedFile* tagLike(const SizedModel& sized);
/// Whether a plan of the mix holds for that tag too, given that the library's sizes have two figures.
bool standsFor(const PublishedFile& tag, const SizedModel& sized);

Command serveCommand(const Scenario& scenario, const Layout& layout, const Usage& usage);

} // namespace rigfit::ollama
