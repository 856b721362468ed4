#include "tests/benchmarks/timing.h"

#include <QElapsedTimer>
#include <QStringList>
#include <QTextStream>

#include <algorithm>
#include <malloc.h>

namespace rigfit::benchmarks {

std::vector<double> medians(int rounds, const std::vector<std::function<void()>>& actions)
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

double heapMib()
{
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

void printHeading(const QStringList& titles)
{
    QTextStream(stdout) << '\n';
    printRow(titles);
    printRow(QStringList(titles.size(), "---"));
}

void printRow(const QStringList& cells)
{
    QTextStream(stdout) << "| " << cells.join(" | ") << " |\n";
}

QString figure(double value, const char* unit)
{
    return (value < 100 ? QString::number(value, 'g', 3) : QString::number(value, 'f', 0)) + ' ' + unit;
}

QString ratio(double value, double reference)
{
    const double times = reference / value;
    return times > 10 ? "1/" + QString::number(times, 'f', 0) : QString::number(value / reference, 'f', 2);
}

void report(const QString& what, double value, const QString& against, double reference, const char* unit)
{
    printRow({what, figure(value, unit), against, figure(reference, unit), ratio(value, reference)});
}

} // namespace rigfit::benchmarks
