#pragma once

#include <QElapsedTimer>
#include <QString>

#include <algorithm>
#include <functional>
#include <vector>

namespace rigfit::benchmarks {

/// The median milliseconds of each action. They take turns, so that a busy machine slows them alike.
inline std::vector<double> medians(int rounds, const std::vector<std::function<void()>>& actions)
{
    std::vector<std::vector<double>> times(actions.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t action = 0; action < actions.size(); ++action) {
            QElapsedTimer timer;
            timer.start();
            actions[action]();
            times[action].push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
    }
    std::vector<double> result;
    for (std::vector<double>& samples : times) {
        std::ranges::sort(samples);
        result.push_back(samples[samples.size() / 2]);
    }
    return result;
}

/// One row of docs/performance.md's table.
void report(const QString& what, double value, const QString& against, double reference, const char* unit = "ms");

/// Whole processes: rigfit-cli against llama-fit-params, whose time it returns, and the first paint.
double compareWithLlamaCpp(const QString& llamaFitParams, const QString& gguf);
void compareFirstPaint();

} // namespace rigfit::benchmarks
