#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace rigfit::benchmarks {

/// The median milliseconds of each action. They take turns, so that a busy machine slows them alike.
std::vector<double> medians(int rounds, const std::vector<std::function<void()>>& actions);

/// What is allocated now. Resident memory would hide growth that fits in what was freed earlier.
double heapMib();

/// Rows of docs/performance.md's tables.
void printHeading(const QStringList& titles);
void printRow(const QStringList& cells);
QString figure(double value, const char* unit = "ms");
QString ratio(double value, double reference);
void report(const QString& what, double value, const QString& against, double reference, const char* unit = "ms");

/// The parts of the benchmark. `reference` is a line of llama-fit-params on the file `gguf`.
void measureAgainstLlamaCpp(const QString& reference, const QString& gguf);
void measureCommands();
void measureFirstPaint();
void measureSlider();
void measureWindow();
void measureGrowth();

/// What measureGrowth() runs as a process: lists the library and the folder `models` of the user's home in the window.
void showMyModels();

} // namespace rigfit::benchmarks
