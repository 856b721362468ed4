#pragma once

#include "tests/support/appfixtures.h"

namespace rigfit::benchmarks {

/// A Llama of so many layers, 8B's at 32, in q4_K.
fixtures::GgufFile llamaGguf(Count layers, Count words);
/// llama-bench's table for Llama 3.1 8B, with a row for each of so many depths.
std::string benchTable(Count rows);
/// llama.cpp's start-up log, followed by so many lines of a server at work.
std::string serverLog(Count lines);

/// Each of these writes into a home folder. The plan's path is returned.
QString writePlan(const fixtures::Home& home, Count pins);
void writeLibrary(const fixtures::Home& home, Count modelsAndMeasurements);
void writeModelsOnDisk(const fixtures::Home& home, Count files);

} // namespace rigfit::benchmarks
